<!-- @component A room's help page, as a strip of panels. -->
<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';

  export interface HelpStep {
    icon: LucideIcon;
    words: { title: string; text: string };
  }
</script>

<script lang="ts">
  import { t } from '~/messages';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  const { steps, onclose }: { steps: HelpStep[]; onclose: () => void } = $props();
</script>

<Dialog title={t.shell.help} {onclose} wide>
  <ol>
    {#each steps as step (step.words.title)}
      <li>
        <span class="picture"><step.icon size={34} strokeWidth={2.4} aria-hidden="true" /></span>
        <div>
          <h3>{step.words.title}</h3>
          <p>{step.words.text}</p>
        </div>
      </li>
    {/each}
  </ol>
  {#snippet actions()}<Button label={t.shell.gotIt} tone="gold" onclick={onclose} />{/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 10px;
  }
  li {
    display: grid;
    grid-template-columns: 60px minmax(0, 1fr);
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
  }
  .picture {
    display: grid;
    place-items: center;
    border-right: 2.5px solid var(--ink);
    background: var(--halftone), var(--caption);
  }
  div {
    padding: 8px 10px;
  }
  h3 {
    font-size: 1.3rem;
  }
</style>
