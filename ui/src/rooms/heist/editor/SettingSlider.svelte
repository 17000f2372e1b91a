<!-- @component A setting on a slider, which shows its value while it moves and makes one edit when let go. -->
<script lang="ts">
  import Slider from '~/kit/Slider.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    /** Where the track ends at first, so that it has room to be exact. It doubles once the value is near there. */
    reach?: number;
    format?: (value: number) => string;
    onset: (value: number) => Promise<void>;
  }

  const { label, value, min, max, reach = max, format = String, onset }: Props = $props();
  let shown = $derived(value);

  const end = $derived.by(() => {
    let end = reach;
    while (value >= (end * 15) / 16) end *= 2;
    return Math.max(Math.min(end, max), value);
  });

  async function set() {
    await onset(shown);
    // The rules may have refused it.
    shown = value;
  }
</script>

<Slider {label} {min} max={end} shown={format(shown)} bind:value={shown} onchange={set} />
