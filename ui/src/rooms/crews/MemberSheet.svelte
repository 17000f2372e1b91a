<!-- @component What a leader can do about another member. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import UserX from '@lucide/svelte/icons/user-x';
  import type { Crew, PlayerCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Confirm, { type Question } from '~/kit/Confirm.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Face from '~/play/online/Face.svelte';
  import { nameOf } from './members';

  interface Props {
    crew: Crew;
    member: PlayerCard;
    onchange: () => void;
    onclose: () => void;
  }

  const { crew, member, onchange, onclose }: Props = $props();
  const text = t.crews.member;
  const name = $derived(nameOf(member));
  let question = $state.raw<Question>();

  function ask(title: string, line: string, command: 'crews.handOver' | 'crews.remove') {
    const run = () => call(command, { crew: crew.id, id: member.id }).then(onchange).then(onclose);
    question = { title, line, run };
  }
</script>

{#if question}
  <Confirm {question} {onclose} />
{:else}
  <Dialog title={name} {onclose}>
    <div class="row"><Face player={member} size="min(8rem, 30vh)" /></div>
    {#snippet actions()}
      <Button
        label={text.handOver}
        icon={Crown}
        onclick={() => ask(text.handOver, text.handOverLine({ name }), 'crews.handOver')}
      />
      <Button
        label={text.remove}
        icon={UserX}
        tone="red"
        onclick={() => ask(text.remove, text.removeLine({ name }), 'crews.remove')}
      />
    {/snippet}
  </Dialog>
{/if}
