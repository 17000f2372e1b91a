<!-- @component A treasure from close by, with its label. -->
<script lang="ts">
  import type { MuseumTreasure } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { localise, t } from '~/messages';
  import Hook from '~/shared/Hook.svelte';
  import { player } from '~/state/player.svelte';

  const { treasure, onclose }: { treasure: MuseumTreasure; onclose: () => void } = $props();
  const { prize, title } = $derived(treasure);
</script>

<Dialog title={t.jobs.prizes[prize]} tone="gold" {onclose}>
  <div class="wall"><span><Hook {prize} /></span></div>
  <p>{t.museum.treasures[prize].history}</p>
  <Caption>{t.museum.credit({ name: localise(player.current.name), title: localise(title) })}</Caption>
</Dialog>

<style>
  .wall {
    padding: 12px;
    border: var(--outline);
    background:
      conic-gradient(from 150deg at 50% -30%, #f8dc7259 60deg, transparent 0), var(--halftone), #6b4f7d;
  }
  span {
    display: block;
    width: min(190px, 28vh);
    margin: 0 auto;
  }
</style>
