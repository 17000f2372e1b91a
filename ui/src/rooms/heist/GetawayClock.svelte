<!-- @component The seconds that a job's bomb has left for getting out. Once the prize is taken, each tick burns one. -->
<script lang="ts">
  import type { HeistGetaway } from '~/bindings';
  import { t } from '~/messages';
  import { goodsUrl } from '~/shared/jobs/goods';

  const { ticksLeft, isRunning }: HeistGetaway = $props();
</script>

<div class={{ isRunning }} role="timer" aria-label={t.heist.countdown.label}>
  <img src={goodsUrl('time')} alt="" />
  {t.heist.countdown.getaway({ time: ticksLeft })}
</div>

<style>
  div {
    position: absolute;
    bottom: 0;
    left: 0;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.5em 0.1em 0.2em;
    border: var(--outline);
    border-top-right-radius: 10px;
    background: var(--paper-light);
    color: var(--ink);
    font-size: calc(var(--touch) * 0.36);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1;
  }
  .isRunning {
    background: var(--red);
    color: white;
  }
  img {
    width: 1.4em;
  }
  .isRunning img {
    animation: ring 120ms 6 alternate;
  }
  @keyframes ring {
    to {
      rotate: 18deg;
      scale: 1.5;
    }
  }
</style>
