<!-- @component The masthead of a job's page: its prize and its title. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Prize } from '~/bindings';
  import { t } from '~/messages';
  import { prizeUrl } from '~/shared/prizes';
  import type { Sheet } from './sheet';

  const { name, prize, onopen }: { name: string; prize: Prize; onopen: (sheet: Sheet) => void } = $props();
</script>

<div>
  <button
    class="prize"
    aria-label={t.maker.changePrize({ prize: t.jobs.prizes[prize] })}
    onclick={() => onopen({ is: 'prize' })}
  >
    <img src={prizeUrl(prize)} alt="" draggable="false" />
  </button>
  <button class="name" aria-label={t.maker.rename({ name })} onclick={() => onopen({ is: 'title' })}>
    <bdi class="title inked">{name}</bdi>
    <Pencil size="24" strokeWidth={2.6} aria-hidden="true" />
  </button>
</div>

<style>
  div {
    --side: clamp(64px, 13vmin, 130px);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 8px 10px;
    border: 4px solid var(--ink);
    background: repeating-conic-gradient(
      at calc(var(--side) / 2 + 10px) 50%,
      var(--night-light) 0 9deg,
      var(--night) 0 18deg
    );
    color: var(--paper-light);
  }
  .prize {
    width: var(--side);
    height: var(--side);
    padding: calc(var(--side) / 9);
    border: var(--outline);
    border-radius: 50%;
    background: var(--caption);
    box-shadow: 3px 3px 0 var(--ink);
    rotate: -6deg;
  }
  img {
    display: block;
    width: 100%;
  }
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    text-align: start;
  }
  bdi {
    color: var(--caption);
    font-size: min(2.8rem, 8.5vmin);
    overflow-wrap: anywhere;
    rotate: -2deg;
  }
</style>
