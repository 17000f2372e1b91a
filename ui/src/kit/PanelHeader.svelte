<!-- @component A panel's title and its close button. -->
<script lang="ts" module>
  export type PanelTone = 'night' | 'gold' | 'red';
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '~/messages';
  import Button from './Button.svelte';

  interface Props {
    /** The heading's, by which the panel is labelled. */
    id: string;
    title: string;
    tone?: PanelTone;
    /** A picture before the title. */
    children?: Snippet;
    onclose: () => void;
  }

  const { id, title, tone = 'night', children, onclose }: Props = $props();
</script>

<header class={tone}>
  {@render children?.()}
  <h2 {id} class="inked" tabindex="-1">{title}</h2>
  <Button label={t.shell.close} icon={X} compact onclick={onclose} />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 6px 10px 9px 16px;
    border-bottom: var(--outline);
    background: var(--halftone), var(--night-light);
    color: var(--paper-light);
  }
  .gold {
    background: var(--halftone), var(--gold);
  }
  .red {
    background: var(--halftone), var(--red);
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: var(--panel-title, min(1.9rem, 9vw));
  }
</style>
