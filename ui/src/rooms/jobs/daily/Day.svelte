<!-- @component One square of the calendar. Its prize is a shadow until the job is done. -->
<script lang="ts">
  import type { CalendarDay } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { details, t } from '~/messages';
  import { noonOn } from '~/shared/jobs/date';
  import { prizeUrl } from '~/shared/prizes';
  import { STATES } from './states';

  const { day, isPicked, onclick }: { day: CalendarDay; isPicked: boolean; onclick: () => void } = $props();
  const { job, isToday } = $derived(day);
  const noon = $derived(noonOn(day.date));
</script>

{#if job}
  {const states = $derived(STATES.filter(({ holds }) => holds(job)))}
  {const won = $derived(job.stars.filter(Boolean).length)}
  <button
    class={['title', { isDone: won, isLate: job.isLate }]}
    aria-label={details(
      t.daily.longDate({ date: noon.getTime() }),
      won && t.shell.stars({ won, of: job.stars.length }),
      ...states.map(({ name }) => name),
    )}
    aria-current={isToday ? 'date' : undefined}
    aria-pressed={isPicked}
    {onclick}
  >
    <img src={prizeUrl(job.prize)} alt="" draggable="false" />
    <span class="number">{noon.getDate()}</span>
    <span class="badges">
      {#each states as { icon: Icon, name } (name)}<Icon size="1em" strokeWidth={3} />{/each}
    </span>
    {#if won}<span class="stars"><Stars stars={job.stars} size={13} /></span>{/if}
  </button>
{:else}
  <span class="title to-come" aria-hidden="true"><span class="number">{noon.getDate()}</span></span>
{/if}

<style>
  button,
  .to-come {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    outline-offset: -3px;
    box-shadow: 0 0 0 1px var(--ink);
    background: var(--paper-light);
    font-size: calc(var(--touch) * 0.36);
  }
  .to-come {
    background: var(--paper-dark);
    color: var(--faded-ink);
  }
  .isDone {
    background: var(--caption);
  }
  .isLate {
    background: var(--halftone), var(--paper-light);
  }
  img {
    position: absolute;
    inset: 22% 0 auto;
    height: 58%;
    margin: auto;
    filter: brightness(0);
    opacity: 0.13;
  }
  .isDone img {
    filter: none;
    opacity: 1;
  }
  .number {
    position: absolute;
    top: 0;
    left: 0;
    padding: 1px 4px 0 2px;
  }
  [aria-current] .number {
    background: var(--ink);
    color: var(--paper-light);
  }
  .badges {
    position: absolute;
    top: 2px;
    right: 1px;
    display: grid;
    font-size: 0.72em;
  }
  .stars {
    position: absolute;
    inset: auto 0 1px;
    display: flex;
    justify-content: center;
  }
  /* A ring in pencil. */
  [aria-pressed='true']::after {
    position: absolute;
    inset: -5px;
    z-index: 1;
    border: 4px solid var(--teal-dark);
    border-radius: 40% 30% 42% 28%;
    content: '';
    pointer-events: none;
    rotate: -6deg;
  }
</style>
