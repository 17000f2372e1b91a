<!-- @component Settings that take effect at once, with the board and the verdict left in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '~/kit/Dialog.svelte';

  interface Props {
    title: string;
    children: Snippet;
    /** Buttons that scroll with the settings, which need the room on a phone. */
    actions?: Snippet;
    onclose: () => void;
  }

  const { title, children, actions, onclose }: Props = $props();
</script>

<Dialog {title} aside {onclose}>
  {@render children()}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</Dialog>
