<!-- @component The player's crews, as group photographs, and the two ways into another. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Flag from '@lucide/svelte/icons/flag';
  import Ticket from '@lucide/svelte/icons/ticket';
  import type { Crew, PlayerCard } from '~/bindings';
  import { ALIAS_NAME_CHARS } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Face from '~/play/online/Face.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import AskDialog from './AskDialog.svelte';
  import { help } from './help';
  import Wall from './Wall.svelte';

  /** `invitation` is the code of a link that led here. It is used only once the player agrees. */
  const { invitation }: { invitation?: string } = $props();
  const MOST_FACES = 5;
  const text = t.crews;
  const stranger: PlayerCard = { id: '', name: '', face: null };
  let asking = $state<'name' | 'code'>();
  const onclose = () => (asking = undefined);
  const join = (code: string) => call('crews.join', code);
  const open = ({ id }: Crew) => navigation.go({ room: 'crews', id });
</script>

{#snippet lineUp(members: PlayerCard[])}
  <span class="line-up">
    {#each members.slice(0, MOST_FACES) as player, place (place)}<Face
        {player}
        size="min(4.4rem, 19vw)"
      />{/each}
  </span>
{/snippet}

<Screen title={text.title} {help} scrolls>
  <Loaded load={() => call('crews.list')}>
    {#snippet children(crews)}
      <Wall>
        <ul>
          {#each crews as crew (crew.id)}
            {const { name, members, isLeader } = $derived(crew)}
            <li>
              <button class="paper photograph" onclick={() => open(crew)}>
                {@render lineUp(members)}
                <bdi class="title">{name}</bdi>
                <span class="facts">
                  {text.members({ count: members.length })}
                  {#if isLeader}<Crown
                      size="1.1em"
                      fill="var(--gold)"
                      aria-hidden="true"
                    />{text.youLead}{/if}
                </span>
              </button>
            </li>
          {:else}
            <li class="paper photograph">
              {@render lineUp([stranger, online.status?.player ?? stranger, stranger])}
              <h2 class="title">{text.none.title}</h2>
              <p>{text.none.line}</p>
            </li>
          {/each}
        </ul>
        <div class="row">
          <Button label={text.found.title} icon={Flag} tone="gold" onclick={() => (asking = 'name')} />
          <Button label={text.join.title} icon={Ticket} onclick={() => (asking = 'code')} />
        </div>
      </Wall>
    {/snippet}
  </Loaded>
</Screen>

{#if asking === 'name'}
  <AskDialog
    words={text.found}
    maxlength={ALIAS_NAME_CHARS}
    send={(name) => call('crews.found', name)}
    ondone={open}
    {onclose}
  />
{:else if asking === 'code'}
  <AskDialog words={text.join} autocapitalize="characters" send={join} ondone={open} {onclose} />
{:else if invitation}
  <AskDialog
    words={text.invited}
    given={invitation}
    send={join}
    ondone={({ id }) => navigation.replace({ room: 'crews', id })}
    onclose={() => navigation.replace({ room: 'crews' })}
  />
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 24px;
    padding-top: 10px;
  }
  li {
    display: grid;
    width: min(100%, 21rem);
    rotate: -1.2deg;
  }
  li:nth-child(even) {
    rotate: 1deg;
  }
  .photograph {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    padding: 10px;
    background: var(--paper-light);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .line-up {
    display: flex;
    justify-content: center;
    padding: 14px 0 10px;
    overflow: hidden;
    border: 2.5px solid var(--ink);
    background:
      linear-gradient(#15131a40 2px, transparent 0) 0 8px / 100% 20px,
      var(--paper-dark);
  }
  .line-up > :global(img) {
    margin-inline: -0.5rem;
  }
  .title {
    font-size: 1.8rem;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
    font-weight: 700;
  }
</style>
