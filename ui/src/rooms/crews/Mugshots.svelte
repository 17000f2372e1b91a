<!-- @component The members' photographs, taped up in a row. The leader has an empty one, to invite with. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Crew, PlayerCard } from '~/bindings';
  import { t } from '~/messages';
  import Face from '~/play/online/Face.svelte';
  import { cue, cues } from '~/sound';
  import Invitations from './Invitations.svelte';
  import { isMe, nameOf } from './members';
  import MemberSheet from './MemberSheet.svelte';

  const { crew, onchange }: { crew: Crew; onchange: () => void } = $props();
  const text = t.crews;
  let picked = $state.raw<PlayerCard>();
  let isInviting = $state(false);

  /** Whoever was invited may have come in meanwhile. */
  function stopInviting() {
    isInviting = false;
    onchange();
  }
</script>

{#snippet mugshot(player: PlayerCard, leads: boolean)}
  <Face {player} size="100%" />
  <bdi class="title">{nameOf(player)}</bdi>
  {#if leads}<span class="crown">
      <Crown size="100%" fill="var(--gold)" role="img" aria-label={text.leader} />
    </span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ul aria-label={text.members({ count: crew.members.length })} tabindex="0">
  {#if crew.isLeader}
    <li>
      <button class="paper shot invite" onclick={() => (cue(cues.press), (isInviting = true))}>
        <span class="blank"><UserPlus size="55%" strokeWidth={2.4} aria-hidden="true" /></span>
        <span class="title">{text.invite.title}</span>
      </button>
    </li>
  {/if}
  {#each crew.members as player, place (player.id)}
    <li>
      {#if crew.isLeader && !isMe(player)}
        <button class="paper shot" onclick={() => (cue(cues.press), (picked = player))}>
          {@render mugshot(player, false)}
        </button>
      {:else}
        <div class="paper shot">{@render mugshot(player, place === 0)}</div>
      {/if}
    </li>
  {/each}
</ul>

{#if isInviting}<Invitations {crew} onclose={stopInviting} />{/if}
{#if picked}<MemberSheet {crew} member={picked} {onchange} onclose={() => (picked = undefined)} />{/if}

<style>
  ul {
    display: flex;
    gap: 14px;
    margin-bottom: -8px;
    padding: 16px 10px 10px;
    overflow: auto hidden;
    outline-offset: -3px;
  }
  li {
    flex: none;
    rotate: -2.5deg;
  }
  li:nth-child(even) {
    rotate: 2deg;
  }
  /* Margins centre the row, so that its start can be scrolled to when it does not fit. */
  li:first-child {
    margin-left: auto;
  }
  li:last-child {
    margin-right: auto;
  }
  .shot {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: clamp(4.6rem, 19vmin, 6.4rem);
    padding: 5px 5px 2px;
    background: var(--paper-light);
    text-align: center;
  }
  /* The tape. */
  .shot::before {
    position: absolute;
    top: -10px;
    left: 30%;
    width: 40%;
    height: 16px;
    border: 1.5px solid var(--ink);
    background: var(--paper-dark);
    content: '';
    rotate: -4deg;
  }
  .shot > :global(img.framed) {
    border-radius: 0;
  }
  .title {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .invite {
    background: var(--gold);
  }
  .blank {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 2.5px dashed var(--ink);
  }
  .crown {
    position: absolute;
    top: -15px;
    left: -11px;
    width: 30px;
    rotate: -22deg;
  }
</style>
