<!-- @component Shows the getaway over the game when the thieves escape. The win waits for it, and a tap skips it. -->
<script lang="ts">
  import type { Session } from '~/play/session.svelte';
  import { settings } from '~/state/settings.svelte';
  import { Moment } from '../moment.svelte';
  import Panel from './Panel.svelte';

  const { session }: { session: Session<'heist'> } = $props();

  const GETAWAY_MS = 1300;

  const getaway = new Moment(
    () => session,
    GETAWAY_MS,
    (event) => event.is === 'escaped',
  );

  $effect(() => {
    // With reduced motion it is a still picture, which is not worth a wait.
    if (!getaway.isOn || settings.isCalm) return;
    session.isShowingEnding = true;
    return () => (session.isShowingEnding = false);
  });

  function onkeydown(event: KeyboardEvent) {
    if (!getaway.isOn || !session.isShowingEnding || (event.key !== 'Enter' && event.key !== ' ')) return;
    // Or the same press would go on to work the win's own button.
    event.preventDefault();
    getaway.end();
  }
</script>

<svelte:window {onkeydown} />

{#if getaway.isOn}
  <div class="getaway" aria-hidden="true" style:--length="{GETAWAY_MS}ms" onclick={getaway.end}>
    <Panel scene={session.scene} view={session.view} />
  </div>
{/if}

<style>
  .getaway {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
    overflow: clip;
  }
</style>
