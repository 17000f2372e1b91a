<!-- @component A field whose text becomes one edit when the typing pauses, or before anything else is done. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { JOB_MOST_CHARS } from '~/bindings/constants';
  import { localise, t } from '~/messages';

  interface Props {
    label: string;
    /** The text at first. */
    text: string;
    placeholder?: string;
    most?: number;
    rows?: number;
    ontype?: (text: string) => void;
    onedit: (text: string) => unknown;
  }

  const PAUSE_MS = 800;
  const { label, text, placeholder, most = JOB_MOST_CHARS, rows = 3, ontype, onedit }: Props = $props();
  const id = $props.id();

  let typed = $state(untrack(() => localise(text)));
  /** Not state, which a teardown would read as it was a change ago. */
  let unsent: string | undefined;
  let timer: number | undefined;

  function type(value: string) {
    unsent = typed = value.replaceAll('\n', ' ');
    ontype?.(typed);
    clearTimeout(timer);
    timer = window.setTimeout(send, PAUSE_MS);
  }

  function send() {
    clearTimeout(timer);
    if (unsent !== undefined) onedit(unsent);
    unsent = undefined;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key === 'Escape') send();
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.blur();
  }

  onDestroy(send);
</script>

<svelte:document onpointerdowncapture={send} onvisibilitychange={send} />

<div>
  <label for={id}>{label}</label>
  <small>{t.maker.count({ used: typed.length, most })}</small>
  <textarea
    {id}
    {rows}
    {placeholder}
    dir="auto"
    maxlength={most}
    enterkeyhint="done"
    bind:value={() => typed, type}
    onblur={send}
    {onkeydown}></textarea>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 2px 8px;
  }
  label {
    font-weight: 700;
  }
  textarea {
    grid-column: 1 / -1;
    width: 100%;
    min-height: var(--touch);
    padding: 8px 14px;
    appearance: none;
    border: var(--outline);
    border-radius: 18px 18px 18px 2px;
    background: white;
    color: var(--ink);
    font: 700 1rem / 1.2 var(--text-font);
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
