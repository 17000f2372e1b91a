<!-- @component Shows that time has stopped, and how far ahead the board is looking. -->
<script lang="ts">
  import { t } from '~/messages';
  import { secondsOf } from './time';

  interface Props {
    ticksAhead: number;
    /** Whether a thief is caught at just that moment, or at some time up to it. */
    doom?: 'then' | 'by-then';
    /** Whether that is because a countdown runs out. */
    isOutOfTime?: boolean;
  }

  const { ticksAhead, doom, isOutOfTime }: Props = $props();
  const text = $derived.by(() => {
    const time = secondsOf(ticksAhead);
    if (doom && isOutOfTime) return t.heist.outOfTime;
    if (doom) return doom === 'then' ? t.heist.doomed({ time }) : t.heist.doomedBy({ time });
    return ticksAhead > 0 ? t.heist.ahead({ time }) : t.heist.stopped;
  });
</script>

<div class={{ isDoomed: doom }}><span class="title">{text}</span></div>

<style>
  div {
    --colour: var(--teal-light);
    position: absolute;
    inset: 0;
    border: 4px solid var(--colour);
    color: var(--ink);
    pointer-events: none;
  }
  .isDoomed {
    --colour: var(--red);
    color: white;
  }
  span {
    position: absolute;
    padding: 0 10px 3px 6px;
    border-bottom-right-radius: 8px;
    background: var(--colour);
    font-size: calc(var(--touch) * 0.36);
  }
</style>
