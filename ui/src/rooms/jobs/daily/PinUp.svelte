<!-- @component The picture above the calendar: the job of the day that is picked, and the way into it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { CalendarJob } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { localise, t } from '~/messages';
  import { noonOn } from '~/shared/jobs/date';
  import { prizeUrl } from '~/shared/prizes';

  const { date, job, ontake }: { date: string; job: CalendarJob; ontake: () => unknown } = $props();
  const text = t.daily.calendar;
  const action = $derived(job.isUnderWay ? text.carryOn : job.stars[0] ? text.result : text.play);
</script>

<div class="pin-up">
  <img src={prizeUrl(job.prize)} alt={t.jobs.prizes[job.prize]} draggable="false" />
  <div class="words" aria-live="polite">
    <p>{t.daily.longDate({ date: noonOn(date).getTime() })}</p>
    <h2 class="inked">{localise(job.title)}</h2>
    {#if job.twist}<p>{t.jobs.twist({ name: localise(job.twist) })}</p>{/if}
  </div>
  <Button label={action} icon={ArrowRight} tone="gold" once onclick={ontake} />
</div>

<style>
  .pin-up {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 6px 12px;
    padding: 8px 12px 12px;
    background: repeating-conic-gradient(at 18% 36%, var(--night) 0 9deg, var(--night-light) 0 18deg);
    background-color: var(--night);
    color: var(--paper-light);
  }
  img {
    width: clamp(64px, 18vmin, 150px);
    rotate: -6deg;
  }
  .words {
    display: grid;
    flex: 1 1 11rem;
    align-content: center;
    min-width: 0;
    /* The days below must not jump as titles come and go. */
    min-height: 5.9rem;
    overflow-wrap: anywhere;
  }
  h2 {
    --drop: 3px;
    font-size: 1.5rem;
  }
  p {
    color: var(--caption);
    font-weight: 700;
  }
  .pin-up > :global(button) {
    flex-basis: 100%;
  }
</style>
