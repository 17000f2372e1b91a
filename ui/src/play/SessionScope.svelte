<!-- @component Owns a session for as long as it is rendered: pauses it under dialogs, and saves and closes it. -->
<script lang="ts" generics="R extends RulesName">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Started } from '~/bindings';
  import { dialogs, notices } from '~/kit/notices.svelte';
  import { formatFailure, t } from '~/messages';
  import { onSuspend } from '~/platform';
  import type { Dress } from './position.svelte';
  import { Session, type RulesName } from './session.svelte';

  interface Props {
    /** Only gives the session its types. */
    rules: R;
    started: Started;
    dress?: Dress<R>;
    onrefusal?: (why: string) => void;
    children: Snippet<[Session<R>]>;
  }

  const props: Props = $props();
  const session = untrack(() => new Session<R>(props.started, props.dress));
  let isHidden = $state(false);

  $effect(() => {
    session.isPaused = isHidden || dialogs.top !== undefined;
    if (isHidden || dialogs.top !== undefined) return untrack(() => session.hold());
  });

  const whyUnsaved = $derived(session.unsaved && formatFailure(session.unsaved));
  $effect(() => {
    if (!whyUnsaved) return;
    const action = { label: t.shell.tryAgain, run: () => session.save() };
    notices.show({ text: t.play.unsaved({ why: whyUnsaved }), isBad: true, action });
  });

  function onvisibilitychange() {
    isHidden = document.hidden;
    if (isHidden) void session.save();
  }

  $effect(() => session.onUpdate(({ refusal }) => refusal && props.onrefusal?.(refusal)));
  $effect(() => onSuspend(() => session.save()));
  onDestroy(() => void session.close());
</script>

<svelte:document {onvisibilitychange} />

{@render props.children(session)}
