<!-- @component Covers the wires before the clock starts, and whenever it is paused. -->
<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import TimerOff from '@lucide/svelte/icons/timer-off';
  import { fly } from 'svelte/transition';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { settings } from '~/state/settings.svelte';

  const { onopen }: { onopen?: (isTimed: boolean) => void } = $props();
</script>

<div class="lid" out:fly={{ y: '-100%', opacity: 1, duration: settings.isCalm ? 0 : 260 }}>
  <svg
    viewBox="-62 -54 124 108"
    stroke="var(--ink)"
    stroke-width="5"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d="M0-48 56 48H-56z" fill="var(--caption)" />
    <circle cx="-3" cy="22" r="17" fill="var(--ink)" />
    <path d="M-13 20a10 10 0 0 1 7-8" fill="none" stroke="var(--paper)" stroke-width="3" />
    <path d="M2 6l3-7" stroke-width="11" />
    <path d="M5-3q2-8-4-11" fill="none" stroke-width="3" />
    <path d="m-1-26 2 6 6-1-4 5 3 5-6-2-4 5v-6l-6-3 6-2z" fill="var(--red)" stroke="none" />
  </svg>
  <p class="title inked">{t.bomb.lid}</p>
  {#if onopen}
    <div class="row">
      <Button label={t.bomb.open} icon={AlarmClock} tone="gold" onclick={() => onopen(true)} />
      <Button label={t.bomb.untimed} icon={TimerOff} onclick={() => onopen(false)} />
    </div>
  {/if}
</div>

<style>
  .lid {
    --hazard: repeating-linear-gradient(135deg, var(--gold) 0 16px, var(--ink) 16px 32px);
    --rivet: radial-gradient(circle, #c3cad8 4px, var(--ink) 4.5px 7px, transparent 7.5px);
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 30px 12px;
    background:
      var(--hazard) top / 100% 20px no-repeat,
      var(--hazard) bottom / 100% 20px no-repeat,
      var(--rivet) left 10px top 30px / 16px 16px no-repeat,
      var(--rivet) right 10px top 30px / 16px 16px no-repeat,
      var(--rivet) left 10px bottom 30px / 16px 16px no-repeat,
      var(--rivet) right 10px bottom 30px / 16px 16px no-repeat,
      var(--halftone),
      linear-gradient(
        115deg,
        transparent 22%,
        #ffffff1a 22% 34%,
        transparent 34% 38%,
        #ffffff1a 38% 41%,
        transparent 41%
      ),
      #55627f;
  }
  svg {
    flex: 0 1 40%;
    min-height: 0;
    rotate: -4deg;
  }
  p {
    color: var(--paper-light);
    font-size: clamp(32px, 9vmin, 72px);
    rotate: -3deg;
  }
</style>
