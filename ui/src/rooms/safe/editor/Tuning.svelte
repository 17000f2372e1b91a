<script lang="ts">
  import type { SafeAid, SafeEdit, SafeSketch } from '~/bindings';
  import Choice from '~/kit/Choice.svelte';
  import { t } from '~/messages';
  import GaugeSlider from '~/play/editor/GaugeSlider.svelte';

  const { sketch, edit }: { sketch: SafeSketch; edit: (change: SafeEdit) => void } = $props();
  const words = t.safeEditor;

  const AIDS: SafeAid[] = ['cutaway', 'stethoscope', 'graph'];

  const { room, patrol } = $derived(sketch);
</script>

{#if room}
  <GaugeSlider label={words.holes} gauge={room.holes} onset={(holes) => edit({ holes })} />
  <GaugeSlider label={words.turns} gauge={room.turns} onset={(turns) => edit({ turns })} />
{:else if patrol}
  <GaugeSlider
    label={words.hearing}
    gauge={patrol.hearing}
    words={(percent) => t.editors.percent({ percent })}
    onset={(hearing) => edit({ hearing })}
  />
  <GaugeSlider
    label={words.par}
    gauge={patrol.par}
    words={(seconds) => t.editors.seconds({ seconds })}
    onset={(par) => edit({ par })}
  />
{:else}
  <Choice
    label={words.aid}
    options={AIDS.map((value) => ({ value, label: words.aids[value] }))}
    bind:value={() => sketch.aid, (aid) => edit({ aid })}
  />
{/if}
<GaugeSlider
  label={words.tolerance}
  gauge={sketch.tolerance}
  words={(tenths) => words.numbers({ numbers: tenths / 10 })}
  onset={(tolerance) => edit({ tolerance })}
/>
