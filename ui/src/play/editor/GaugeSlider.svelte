<!-- @component A figure of a draft, within the rules' limits. One slide is one edit. -->
<script lang="ts">
  import type { Gauge } from '~/bindings';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';

  interface Props {
    label: string;
    gauge: Gauge;
    words?: (value: number) => string;
    onset: (value: number) => void;
  }

  const { label, gauge, words = (value) => t.common.number({ value }), onset }: Props = $props();
  let value = $derived(gauge.value);
</script>

{#if gauge.most > gauge.least}
  <Slider
    {label}
    min={gauge.least}
    max={gauge.most}
    shown={words(value)}
    bind:value
    onchange={() => onset(value)}
  />
{/if}
