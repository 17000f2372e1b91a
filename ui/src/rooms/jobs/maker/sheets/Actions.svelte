<!-- @component The foot of the sheet of one thing in a row of them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Earlier from '@lucide/svelte/icons/arrow-left-to-line';
  import Later from '@lucide/svelte/icons/arrow-right-to-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';

  interface Props {
    index: number;
    count: number;
    removal: string;
    onmove: (to: number) => unknown;
    onremove: () => unknown;
    onclose: () => void;
  }

  const { index, count, removal, onmove, onremove, onclose }: Props = $props();
  const { earlier, later, done } = t.maker;
</script>

<Button label={removal} icon={Trash} compact once onclick={onremove} />
<Button
  label={earlier}
  icon={Earlier}
  compact
  once
  disabled={index === 0}
  onclick={() => onmove(index - 1)}
/>
<Button
  label={later}
  icon={Later}
  compact
  once
  disabled={index === count - 1}
  onclick={() => onmove(index + 1)}
/>
<Button label={done} icon={Check} tone="gold" onclick={onclose} />
