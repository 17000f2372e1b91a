<!-- @component Shows that time has stopped, and how far ahead the board is looking. -->
<script lang="ts">
  import { t } from '~/messages';
  import { secondsOf } from './time';

  const { ticksAhead, isDoomed = false }: { ticksAhead: number; isDoomed?: boolean } = $props();
  const seconds = $derived(secondsOf(ticksAhead));
</script>

<div class={{ isDoomed }}>
  <span class="title">
    {isDoomed
      ? t.heist.doomed({ time: seconds })
      : ticksAhead > 0
        ? t.heist.ahead({ time: seconds })
        : t.heist.stopped}
  </span>
</div>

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
