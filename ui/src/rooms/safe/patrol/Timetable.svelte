<!-- @component The night, spell by spell. The present one is wide and counts down, and those gone by fold away. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import type { SafeSpell } from '~/bindings';
  import { t } from '~/messages';
  import { SPELL_ICONS } from './icons';

  const { spells, index, seconds }: { spells: SafeSpell[]; index: number; seconds: number } = $props();

  const ends = $derived(spells.slice(0, index + 1).reduce((sum, spell) => sum + spell.seconds, 0));
  const left = $derived(Math.max(ends - seconds, 0));
  const wholeLeft = $derived(Math.ceil(left));
</script>

<ol aria-label={t.safePatrol.timetable}>
  {#each spells as spell, place (place)}
    {#if place >= index}
      {const Icon = $derived(SPELL_ICONS[spell.kind])}
      {const isNow = $derived(place === index)}
      <li class={[spell.kind, { isNow }]} style:flex-grow={isNow ? 0 : spell.seconds} aria-current={isNow}>
        {#if isNow}<span class="spent" style:scale="{1 - left / spell.seconds} 1"></span>{/if}
        <Icon strokeWidth={2.6} aria-hidden="true" />
        <b aria-hidden="true">{isNow ? wholeLeft : spell.seconds}</b>
        <span class="unseen">{t.safePatrol.spell(spell)}</span>
      </li>
    {/if}
  {/each}
  <li class="end">
    <DoorOpen strokeWidth={2.6} aria-hidden="true" /><span class="unseen">{t.safePatrol.end}</span>
  </li>
</ol>

<style>
  ol {
    display: flex;
    gap: 1.5px;
    padding: 3px 2px 1px;
    background: var(--ink);
    color: var(--ink);
    font-size: clamp(12px, 6cqmin, 1.1rem);
    line-height: 1.1;
  }
  li {
    position: relative;
    display: flex;
    flex: 0 1 1.15em;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    border-radius: 3px;
    background: var(--teal-light);
  }
  li :global(svg) {
    z-index: 1;
    width: min(100%, 1.4em);
    height: 1.4em;
  }
  b {
    z-index: 1;
  }
  .away {
    background: var(--paper);
  }
  .near {
    background: var(--red);
    color: white;
  }
  /* Cover stands taller than the quiet, so that it is told apart without its colour. */
  .away:not(.isNow),
  .near:not(.isNow) {
    margin-top: 6px;
  }
  .end {
    margin-left: auto;
    background: none;
    color: var(--paper);
  }
  .isNow {
    flex: none;
    flex-direction: row;
    gap: 2px;
    width: 2.7em;
    font-size: 1.5em;
  }
  .isNow :global(svg) {
    width: 1.1em;
  }
  .spent {
    position: absolute;
    inset: auto 0 0;
    height: 5px;
    background: var(--ink);
    transform-origin: right;
    will-change: scale;
  }
</style>
