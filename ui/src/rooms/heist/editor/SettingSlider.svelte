<!-- @component A setting on a slider, which shows its value while it moves and makes one edit when let go. -->
<script lang="ts">
  import Slider from '~/kit/Slider.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    format?: (value: number) => string;
    onset: (value: number) => Promise<void>;
  }

  const { label, value, min, max, format = String, onset }: Props = $props();
  let shown = $derived(value);

  async function set() {
    await onset(shown);
    // The rules may have refused it.
    shown = value;
  }
</script>

<Slider {label} {min} max={Math.max(max, value)} shown={format(shown)} bind:value={shown} onchange={set} />
