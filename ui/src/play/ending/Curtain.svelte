<!-- @component Plays a scene in front of a result, until it is over or any tap or key skips it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { navigation } from '~/state/navigation.svelte';

  const { children, onend }: { children: Snippet; onend: () => void } = $props();
  let isSkipped = $state(false);
  /** Whether the player has moved the focus, and so means to press what has it. */
  let hasChosen = false;

  const skip = () => (isSkipped = true);

  function onkeydown(event: KeyboardEvent) {
    if (isSkipped || event.repeat || event.key === 'Escape') return;
    // The way on has the focus, and the key that skips must not take it too.
    if (!hasChosen && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
    skip();
  }

  $effect(() => (isSkipped ? undefined : navigation.onBack(skip)));
</script>

<svelte:window
  onpointerdowncapture={skip}
  onkeydowncapture={onkeydown}
  onfocusout={({ target }) => (hasChosen ||= (target as Element).matches('[role=dialog] button'))}
/>

<div
  class={['curtain', { isSkipped }]}
  aria-hidden="true"
  onanimationend={({ target, currentTarget }) => target === currentTarget && onend()}
>
  {#if !isSkipped}{@render children()}{/if}
</div>

<style>
  .curtain {
    position: absolute;
    inset: 0;
    border-bottom: var(--outline);
    animation: lift 200ms 2s forwards;
  }
  /* It stays for a moment, unseen, to take the second half of a double tap. */
  .isSkipped {
    opacity: 0;
    animation: linger 500ms;
  }
  @keyframes lift {
    to {
      opacity: 0;
    }
  }
  @keyframes linger {
    to {
      opacity: 0;
    }
  }
</style>
