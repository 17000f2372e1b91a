<!-- @component What can be done with the sculpture in hand, and undo. -->
<script lang="ts">
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import Replace from '@lucide/svelte/icons/replace';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '~/kit/Button.svelte';
  import UndoRedo from '~/kit/UndoRedo.svelte';
  import { t } from '~/messages';
  import type { Arrangement } from './arrangement.svelte';

  const { arrangement, onreplace }: { arrangement: Arrangement; onreplace: () => void } = $props();
  const text = t.museum.tools;
  const held = $derived(arrangement.held);
  const disabled = $derived(held === undefined);
  const act = (deed: 'turn' | 'takeAway') => () => held !== undefined && arrangement[deed](held);
</script>

<div class="row">
  <Button label={text.turn} icon={RotateCw} stacked {disabled} onclick={act('turn')} />
  <Button label={text.replace} icon={Replace} stacked {disabled} onclick={onreplace} />
  <Button label={text.takeAway} icon={PackageOpen} stacked {disabled} onclick={act('takeAway')} />
  <UndoRedo of={arrangement} stacked />
</div>

<style>
  .row {
    gap: 8px;
  }
</style>
