<!-- @component The crew's table for the day or the week. A long one shows its top and the player. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { CrewRow, CrewTables } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import { details, t } from '~/messages';
  import Assisted from '~/play/Assisted.svelte';
  import { formatTime } from '~/play/clock';
  import Face from '~/play/online/Face.svelte';
  import { isMe, nameOf } from './members';

  /** `stages` is how many today's job has. */
  const { tables, stages }: { tables: CrewTables; stages: number } = $props();
  const text = t.crews.table;
  const TOP_ROWS = 6;
  const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
  const options = (['day', 'week'] as const).map((value) => ({ value, label: text.spans[value] }));
  let span = $state<keyof CrewTables>('day');
  let showsAll = $state(false);
  const rows = $derived(
    tables[span].filter((row, place) => showsAll || place < TOP_ROWS || isMe(row.player)),
  );

  function progress({ days, millis }: CrewRow): string {
    const [first] = days;
    if (!first) return text.idle;
    const done =
      span === 'day' ? text.stages({ won: first.stages, of: stages }) : text.days({ days: days.length });
    return details(done, formatTime(millis, span === 'day'));
  }
</script>

<section aria-label={text.title}>
  <Choice label={text.title} {options} bind:value={span} />
  <ol>
    {#each rows as row (row.player.id)}
      <li class={{ isMe: isMe(row.player) }}>
        <span class="title place">{row.place ? t.common.number({ value: row.place }) : ''}</span>
        <Face player={row.player} />
        <span class="words">
          <bdi class="title two-lines">{nameOf(row.player)}</bdi>
          <small>{progress(row)}</small>
          {#if span === 'week' && row.place}
            <span class="tally" aria-hidden="true">
              {#each WEEKDAYS as weekday (weekday)}
                {const day = $derived(row.days.find((day) => day.weekday === weekday))}
                <i class={{ isAssisted: day?.isAssisted }}>
                  {day ? t.common.number({ value: day.stars }) : ''}
                </i>
              {/each}
            </span>
          {/if}
        </span>
        <span class="score">
          {#if row.stars > 0}{@render stars(row.stars, 'var(--gold)')}{/if}
          {#if row.assistedStars > 0}{@render stars(row.assistedStars, 'none')}<Assisted />{/if}
        </span>
      </li>
    {/each}
  </ol>
  {#if rows.length < tables[span].length}
    <div class="row"><Button label={t.shell.showMore} onclick={() => (showsAll = true)} /></div>
  {/if}
</section>

{#snippet stars(count: number, fill: string)}
  <span class="title stars" role="img" aria-label={text.stars({ count })}>
    {t.common.number({ value: count })}<Star size="0.85em" {fill} color="var(--gold)" aria-hidden="true" />
  </span>
{/snippet}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 12px 8px;
    border: 7px solid #a9794f;
    outline: var(--outline);
    background: var(--halftone), #1d3430;
    box-shadow:
      inset 0 0 0 2.5px var(--ink),
      6px 6px 0 var(--ink);
    color: var(--paper-light);
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px;
    border: 2px solid transparent;
    border-top: 2px dashed #fbf5e640;
  }
  li.isMe {
    border: 2px solid var(--caption);
    border-radius: 14px 5px 12px 6px / 6px 14px 5px 12px;
  }
  .isMe + li {
    border-top-color: transparent;
  }
  .place {
    flex: none;
    min-width: 0.9em;
    font-size: 1.5rem;
    text-align: center;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  bdi {
    justify-self: start;
    font-size: 1.25rem;
  }
  .tally {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1.3rem));
    gap: 3px;
  }
  i {
    border-bottom: 2px solid #fbf5e680;
    color: var(--caption);
    font: 700 0.8rem var(--text-font);
    text-align: center;
  }
  i.isAssisted {
    border-bottom-style: dotted;
    color: var(--teal-light);
  }
  .score {
    display: grid;
    flex: none;
    justify-items: end;
  }
  .stars {
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 1.6rem;
  }
</style>
