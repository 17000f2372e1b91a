<!-- @component Asks before a change that the others will see, and that cannot be undone. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    line: string;
    run: () => Promise<unknown>;
  }
</script>

<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
</script>

<Dialog title={question.title} tone="red" {onclose}>
  <p>{question.line}</p>
  {#snippet actions()}
    <Button label={t.shell.cancel} autofocus onclick={onclose} />
    <Button label={question.title} tone="red" once onclick={question.run} />
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
