<!-- @component The page: applies the settings, listens to the system, and shows the current room. -->
<script lang="ts">
  import Exchange from '~/files/Exchange.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import NoticeBar from '~/kit/NoticeBar.svelte';
  import { dialogs, notices } from '~/kit/notices.svelte';
  import { CommandError, onBackButton } from '~/platform';
  import { hushSound, setVolumes, wakeSound } from '~/sound/mixer';
  import { navigation } from './navigation.svelte';
  import { player } from './player.svelte';
  import { hasRoom, type Route } from './rooms';
  import RoomView from './RoomView.svelte';
  import { settings } from './settings.svelte';

  async function launch() {
    await Promise.all([settings.load(), player.refresh()]);
    // A route in the address opens that screen, for tests and screenshots.
    if (location.hash) navigation.go(JSON.parse(decodeURIComponent(location.hash.slice(1))) as Route);
    else if (!player.current.portrait && hasRoom('alias')) navigation.go({ room: 'alias' });
  }

  $effect(() => {
    const { textScale, effectsVolume, musicVolume } = settings.current;
    document.documentElement.style.fontSize = `${textScale}%`;
    document.documentElement.toggleAttribute('data-calm', settings.isCalm);
    setVolumes(effectsVolume, musicVolume);
  });

  // In the hideout, Android's Back button must leave the app, so nothing may listen.
  const canGoBack = $derived(navigation.canGoBack);
  $effect(() => (canGoBack ? onBackButton(() => navigation.back()) : undefined));

  function onkeydown(event: KeyboardEvent) {
    wakeSound();
    if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
    event.preventDefault();
    navigation.back();
  }

  function onunhandledrejection(event: PromiseRejectionEvent) {
    notices.fail(event.reason);
    if (event.reason instanceof CommandError) event.preventDefault();
  }

  function oncontextmenu(event: Event) {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onunhandledrejection} {oncontextmenu} onpointerupcapture={wakeSound} />
<svelte:document onvisibilitychange={() => (document.hidden ? hushSound() : wakeSound())} />

<Loaded load={launch}>
  {#key navigation.route}<RoomView route={navigation.route} />{/key}
  <Exchange />
</Loaded>

{#if !dialogs.top}<NoticeBar />{/if}
