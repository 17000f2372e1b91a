<!-- @component One line of a note that lies, on a scrap of its own, which the player can pencil. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { t } from '~/messages';
  import LieStamp from './art/LieStamp.svelte';
  import type { Verdict } from './pencil.svelte';
  import { letter } from './reasons';

  interface Props {
    line: number;
    verdict?: Verdict;
    /** Whether it has turned out to be the lie. */
    isExposed: boolean;
    /** Whether the ghost finger taps it. */
    isPointedAt: boolean;
    onpencil?: () => void;
    children: Snippet;
  }

  const { line, verdict, isExposed, isPointedAt, onpencil, children }: Props = $props();

  const STROKES: Record<Verdict, string> = {
    trusted: 'M3 11l5 6L18 3',
    suspect: 'M5 6C5 0 16 0 15 6c-1 3-5 3-5 7m0 4.5v.5',
    lie: 'M4 3l12 14M17 3 3 17',
  };
</script>

<button class={verdict} aria-disabled={!onpencil} onclick={onpencil}>
  <span class="margin">
    <span class="title">{letter(line)}</span>
    <svg viewBox="0 0 20 20" aria-hidden="true">
      {#if verdict}<path d={STROKES[verdict]} />{:else}<rect x="3" y="3" width="14" height="14" rx="2" />{/if}
    </svg>
  </span>
  <span class="words">{@render children()}</span>
  <span class="unseen">{t.bomb.verdict({ verdict: verdict ?? 'none' })}</span>
</button>
{#if isExposed}<LieStamp />{/if}
{#if isPointedAt}<div class="ghost"><GhostFinger path={[{ x: 24, y: 24 }]} /></div>{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: 100%;
    height: 100%;
    min-height: 44px;
    padding: 0.1em 0.2em 0.1em 0;
    font: inherit;
    line-height: 1.25;
    text-align: start;
  }
  button:focus-visible {
    outline-color: var(--night-light);
    outline-offset: -3px;
  }
  .margin {
    display: grid;
    flex: none;
    align-self: stretch;
    place-content: center;
    justify-items: center;
    width: 1.6em;
    border-right: 1.5px solid #c8352b66;
    line-height: 1;
  }
  .title {
    font-size: 1.2em;
  }
  svg {
    width: 1.2em;
    overflow: visible;
    fill: none;
    stroke: var(--night-light);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.5;
  }
  rect {
    opacity: 0.5;
    stroke-width: 1.5;
  }
  .trusted svg {
    stroke: #14695f;
  }
  .lie svg {
    stroke: var(--red);
  }
  .lie .words {
    text-decoration: underline wavy var(--red);
  }
  .words {
    min-width: 0;
  }
  .ghost {
    position: absolute;
    top: -18px;
    right: -16px;
    width: 72px;
    height: 100px;
    pointer-events: none;
    scale: 0.62;
    transform-origin: 24px 24px;
  }
</style>
