<!-- @component A figure with an icon, such as a count or a clock, for a screen's top bar. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    label: string;
    value: string | number;
    icon: LucideIcon;
    isAlarming?: boolean;
  }

  const { label, value, icon: Icon, isAlarming = false }: Props = $props();
</script>

<span class={['readout', { isAlarming }]} title={label}>
  <Icon size="1.1em" strokeWidth={2.6} aria-hidden="true" />
  <span class="unseen">{label}</span>
  <b>{value}</b>
</span>

<style>
  .readout {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 3px 7px;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--night-dark);
    color: var(--paper);
    font-size: min(1rem, 5vw);
    font-variant-numeric: tabular-nums;
  }
  .isAlarming {
    background: var(--red-dark);
    color: white;
  }
</style>
