<script lang="ts">
  import type { Prize } from '~/bindings';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { PRIZES, prizeUrl } from '~/shared/prizes';
  import Strip from './Strip.svelte';

  const {
    prize,
    onchoose,
    onclose,
  }: { prize: Prize; onchoose: (prize: Prize) => unknown; onclose: () => void } = $props();
</script>

<Dialog title={t.maker.prize} wide {onclose}>
  <Strip
    label={t.maker.prize}
    isBare
    wraps
    options={PRIZES}
    value={prize}
    nameOf={(option) => t.jobs.prizes[option]}
    {onchoose}
    --frame="5.6rem"
  >
    {#snippet picture(option)}<img src={prizeUrl(option)} alt="" draggable="false" />{/snippet}
  </Strip>
</Dialog>
