<!-- @component Opens a draft in the rules of its editor, and says why they refuse an edit. -->
<script lang="ts" generics="R extends RulesName">
  import type { Snippet } from 'svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { call } from '~/platform';
  import { cue, cues } from '~/sound';
  import type { RulesName, Session } from '../session.svelte';
  import SessionScope from '../SessionScope.svelte';

  interface Props {
    /** Only gives the session its types. */
    rules: R;
    id: string;
    children: Snippet<[session: Session<R>, name: string]>;
  }

  const { rules, id, children: editor }: Props = $props();

  function onrefusal(text: string) {
    cue(cues.refuse);
    notices.show({ text });
  }
</script>

<Loaded load={() => call('blueprints.open', id)}>
  {#snippet children({ started, name })}
    <SessionScope {rules} {started} {onrefusal}>
      {#snippet children(session)}{@render editor(session, name)}{/snippet}
    </SessionScope>
  {/snippet}
</Loaded>
