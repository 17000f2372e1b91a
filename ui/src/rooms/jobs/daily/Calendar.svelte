<!-- @component The wall calendar of daily jobs, a month at a time. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { CalendarDay, CalendarJob } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { details, t } from '~/messages';
  import { call } from '~/platform';
  import { followDate, noonOn, utcOffset } from '~/shared/jobs/date';
  import { routeTo } from '~/shared/jobs/offers';
  import { navigation } from '~/state/navigation.svelte';
  import Day from './Day.svelte';
  import PinUp from './PinUp.svelte';
  import { STATES } from './states';

  /** `back` is how many months before this one it is open at. */
  let { back }: { back: number } = $props();
  let picked = $state<string>();
  const text = t.daily.calendar;

  /** From 1 for Monday, on which the jobs' week begins. */
  const columnOf = ({ date }: CalendarDay) => noonOn(date).getDay() || 7;
  const timeOf = ({ date }: CalendarDay) => noonOn(date).getTime();

  function load() {
    followDate();
    return call('jobs.calendar', { offset: utcOffset(), back });
  }

  async function take({ offer }: CalendarJob) {
    const route = await routeTo(offer);
    // So that Back returns to this month.
    navigation.replace({ room: 'jobs', view: 'calendar', id: String(back) });
    navigation.go(route);
  }
</script>

<Screen title={text.title} scrolls>
  <Loaded isLive {load}>
    {#snippet children({ days, isFirst, streak, bestStreak })}
      {const shown = $derived(days.find(({ date }) => date === picked) ?? days.findLast(({ job }) => job))}
      {const week = $derived(days.slice(0, 7).sort((one, other) => columnOf(one) - columnOf(other)))}
      {#if shown?.job}
        {const { date, job } = $derived({ ...shown, job: shown.job })}
        <div class="calendar paper">
          <PinUp {date} {job} ontake={() => take(job)} />
          <div class="sheet">
            <div class="month">
              <Button
                label={text.earlier}
                icon={ChevronLeft}
                compact
                disabled={isFirst}
                onclick={() => back++}
              />
              <div>
                <h2 aria-live="polite">{text.month({ date: timeOf(shown) })}</h2>
                <p>
                  {details(t.jobs.streak({ days: streak }), bestStreak && text.best({ days: bestStreak }))}
                </p>
              </div>
              <Button
                label={text.later}
                icon={ChevronRight}
                compact
                disabled={back === 0}
                onclick={() => back--}
              />
            </div>
            <div class="title weekdays" aria-hidden="true">
              {#each week as day (day.date)}<span>{text.weekday({ date: timeOf(day) })}</span>{/each}
            </div>
            <ol>
              {#each days as day (day.date)}
                <li style:grid-column={columnOf(day)} aria-hidden={!day.job}>
                  <Day {day} isPicked={day === shown} onclick={() => (picked = day.date)} />
                </li>
              {/each}
            </ol>
          </div>
          <div class="notes">
            <ul class="row" aria-hidden="true">
              {#each STATES as { icon: Icon, name } (name)}<li>
                  <Icon size="1em" strokeWidth={3} />
                  {name}
                </li>{/each}
            </ul>
            <p>{text.noStreak}</p>
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 34rem;
    margin: 0 auto 6px;
  }
  .sheet {
    position: relative;
    padding-top: 12px;
    border-top: var(--outline);
  }
  /* The wire binding. */
  .sheet::before {
    position: absolute;
    inset: -10px 8px auto;
    height: 18px;
    background: radial-gradient(4px 9px, var(--paper-dark) 45%, var(--ink) 55% 95%, transparent) 0 0 / 18px
      100% round;
    content: '';
  }
  .month {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    padding: 0 10px 8px 6px;
    text-align: center;
  }
  h2 {
    font-size: min(1.7rem, 10vw);
  }
  p,
  .notes {
    font-size: 0.85rem;
    font-weight: 700;
  }
  .weekdays,
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    text-align: center;
  }
  .weekdays {
    padding: 2px 0;
    background: var(--ink);
    color: var(--paper-light);
  }
  ol {
    grid-auto-rows: clamp(48px, 8vh, 100px);
    gap: 1px;
    background: var(--halftone);
  }
  .notes {
    padding: 8px;
    text-align: center;
  }
  .notes ul {
    gap: 0 10px;
  }
  .notes li {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  @media (orientation: landscape) and (min-width: 640px) {
    .calendar {
      grid-template: 1fr auto / minmax(0, 2fr) minmax(0, 3fr);
      max-width: 60rem;
    }
    .sheet {
      grid-area: 1 / 2 / 3;
      border-top: 0;
      border-left: var(--outline);
    }
  }
</style>
