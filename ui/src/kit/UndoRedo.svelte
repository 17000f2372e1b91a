<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '~/messages';
  import Button from './Button.svelte';

  interface Props {
    of: { canUndo: boolean; canRedo: boolean; undo(): unknown; redo(): unknown };
    /** Puts the labels under the icons. Without it, only the icons show. */
    stacked?: boolean;
  }

  const { of, stacked = false }: Props = $props();
  const look = $derived({ stacked, compact: !stacked });
</script>

<Button label={t.shell.undo} icon={Undo} {...look} disabled={!of.canUndo} onclick={() => of.undo()} />
<Button label={t.shell.redo} icon={Redo} {...look} disabled={!of.canRedo} onclick={() => of.redo()} />
