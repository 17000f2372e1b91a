<script lang="ts">
  import type { PickpocketEdit, PickpocketSketch } from '~/bindings';
  import { t } from '~/messages';
  import GaugeSlider from '~/play/editor/GaugeSlider.svelte';

  const { sketch, edit }: { sketch: PickpocketSketch; edit: (change: PickpocketEdit) => void } = $props();
  const words = t.pickpocketEditor;

  const inSeconds = (seconds: number) => t.editors.seconds({ seconds });
</script>

<GaugeSlider label={words.walk} gauge={sketch.walk} words={inSeconds} onset={(walk) => edit({ walk })} />
<GaugeSlider
  label={words.glance}
  gauge={sketch.glance}
  words={(seconds) => (seconds > 0 ? inSeconds(seconds) : words.never)}
  onset={(glance) => edit({ glance })}
/>
<GaugeSlider label={words.sway} gauge={sketch.sway} onset={(sway) => edit({ sway })} />
<GaugeSlider
  label={words.alertness}
  gauge={sketch.alertness}
  words={(percent) => t.editors.percent({ percent })}
  onset={(alertness) => edit({ alertness })}
/>
