<!-- @component Asks for one line, as a new crew's name or an invitation's code, and sends it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Crew } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { messageOf } from '~/platform';
  import { cue, cues } from '~/sound';

  interface Props extends Pick<HTMLInputAttributes, 'maxlength' | 'autocapitalize'> {
    words: { title: string; line: string; field: string; submit: string };
    /** The line, if it is known already. */
    given?: string;
    send: (typed: string) => Promise<Crew>;
    ondone: (crew: Crew) => void;
    onclose: () => void;
  }

  const { words, given = '', send, ondone, onclose, ...field }: Props = $props();
  const form = $props.id();
  let typed = $state(untrack(() => given));
  let isSending = $state(false);
  let refusal = $state<string>();
  let isOpen = true;
  $effect(() => () => (isOpen = false));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    [isSending, refusal] = [true, undefined];
    try {
      const crew = await send(typed);
      cue(cues.win);
      if (isOpen) ondone(crew);
    } catch (error) {
      cue(cues.refuse);
      refusal = messageOf(error);
    }
    isSending = false;
  }
</script>

<Dialog title={words.title} {onclose}>
  <p>{words.line}</p>
  <form id={form} {onsubmit}>
    <TextField label={words.field} autofocus={!given} readonly={!!given} {...field} bind:value={typed} />
  </form>
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  {#snippet actions()}
    <Button label={words.submit} type="submit" {form} tone="gold" disabled={isSending || !typed.trim()} />
  {/snippet}
</Dialog>

<style>
  [role='alert'] {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
