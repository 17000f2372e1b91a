<!-- @component A daily's title panel: its day, its twist and its prize. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import { localise, t } from '~/messages';
  import Leaf from '~/shared/jobs/Leaf.svelte';
  import { prizeUrl } from '~/shared/prizes';

  const { date, twist, prize }: { date: string; twist: string; prize: Prize } = $props();
</script>

<div>
  <Leaf {date} />
  <h2><small>{t.daily.twist}</small> <span class="inked">{localise(twist)}</span></h2>
  <img src={prizeUrl(prize)} alt={t.jobs.prizes[prize]} draggable="false" />
</div>

<style>
  div {
    --leaf: var(--touch);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: clamp(8px, 3vw, 28px);
    padding: 8px 12px;
    border: 4px solid var(--ink);
    background: repeating-conic-gradient(var(--night) 0 9deg, var(--night-light) 0 18deg);
    background-color: var(--night);
  }
  h2 {
    display: grid;
    min-width: 0;
    color: var(--paper-light);
    font-size: min(2.4rem, 8vmin);
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -2deg;
  }
  small {
    color: var(--caption);
    font-size: 1rem;
  }
  img {
    flex: none;
    width: calc(var(--touch) * 1.3);
  }
</style>
