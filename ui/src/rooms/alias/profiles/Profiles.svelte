<!-- @component The profiles on this device, and the poster of the one that is picked out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PendingDocument } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import OpenButton from '~/files/OpenButton.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { player } from '~/state/player.svelte';
  import TrashButton from '~/shared/TrashButton.svelte';
  import { help } from '../help';
  import Poster from '~/shared/Poster.svelte';
  import ProfileActions from './ProfileActions.svelte';
  import ProfileList from './ProfileList.svelte';

  /** `first` is the profile to pick out, if not the current player's. */
  const { first }: { first?: string } = $props();
  const text = t.alias.profiles;
  let picked = $state(untrack(() => first));

  /** Every change to a profile ends in a refresh of the player, and so loads this again. */
  function roster() {
    void player.current;
    return call('alias.roster');
  }

  async function admit({ kind, ticket, title }: PendingDocument): Promise<boolean> {
    if (kind !== 'alias') return false;
    const kept = await call('files.keep', ticket);
    if (kept.is === 'item') picked = kept.id;
    await player.refresh();
    notices.show({ text: t.files.opened({ title }) });
    return true;
  }

  $effect(() => exchange.claim(admit));
</script>

<Screen title={text.title} {help}>
  {#snippet tools()}
    <TrashButton compact />
    <OpenButton label={text.open} />
  {/snippet}
  <Loaded load={roster}>
    {#snippet children(cards)}
      {const card = $derived(
        cards.find(({ id, deleted }) => id === picked && !deleted) ?? cards.find(({ current }) => current),
      )}
      {#if card}
        <div class="line-up">
          <div class="wall"><ProfileList {cards} picked={card.id} onpick={(id) => (picked = id)} /></div>
          <div class="poster">
            {#key card.id}<div class="pinned">
                <Poster name={card.name} portrait={card.portrait} bounty={card.bounty} />
              </div>{/key}
          </div>
          <div class="actions">
            <ProfileActions
              {card}
              isAlone={cards.filter(({ deleted }) => !deleted).length === 1}
              onpick={(id) => (picked = id)}
            />
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  .line-up {
    display: grid;
    grid-template: 'wall' auto 'poster' minmax(120px, 1fr) 'actions' auto / minmax(0, 1fr);
    gap: 12px 16px;
    height: 100%;
    padding: 0 4px 4px 0;
    overflow: hidden auto;
  }
  .wall {
    grid-area: wall;
  }
  .actions {
    grid-area: actions;
  }
  .poster {
    display: grid;
    grid-area: poster;
    place-content: center;
    overflow: hidden;
    border: var(--outline);
    background:
      radial-gradient(ellipse at 50% 30%, #f8dc7238 55%, #15131a70 55.3%),
      var(--halftone),
      url('../../../shared/bricks.svg') 0 0 / 112px,
      #7c342c;
    box-shadow: var(--shadow);
    container-type: size;
  }
  .pinned {
    width: min(88cqw, 92cqh * 5 / 7);
    rotate: -2deg;
    animation: pin 200ms ease-out;
  }
  @media (orientation: landscape) {
    .line-up {
      grid-template:
        'poster wall' minmax(calc(6rem + 76px), 1fr) 'poster actions' auto / min(72vh, 42vw)
        minmax(0, 1fr);
    }
  }
  @keyframes pin {
    from {
      rotate: 3deg;
      scale: 1.12;
    }
  }
</style>
