<!-- @component The page: applies the settings, listens to the system, and shows the current room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Exchange from '~/files/Exchange.svelte';
  import { isTyping } from '~/kit/keys';
  import Loaded from '~/kit/Loaded.svelte';
  import NoticeBar from '~/kit/NoticeBar.svelte';
  import { dialogs, notices } from '~/kit/notices.svelte';
  import { CommandError, onBackButton, onDamage, toggleFullScreen } from '~/platform';
  import { isAndroid } from '~/platform/system';
  import Crash from './Crash.svelte';
  import { followLink, launch } from './launch';
  import Recovery from './Recovery.svelte';
  import { recovery } from '~/files/backup/recovery.svelte';
  import { hushSound, setVolumes, wakeSound } from '~/sound/mixer';
  import { playMusic } from '~/sound/music';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import RoomView from './RoomView.svelte';
  import { settings } from '~/state/settings.svelte';

  document.documentElement.toggleAttribute('data-android', isAndroid);

  $effect(() => {
    const { textScale, effectsVolume, musicVolume } = settings.current;
    document.documentElement.style.setProperty('--text-scale', String(textScale / 100));
    document.documentElement.toggleAttribute('data-calm', settings.isCalm);
    setVolumes(effectsVolume, musicVolume);
  });

  const wantsMusic = $derived(settings.current.musicVolume > 0);
  $effect(() => (wantsMusic ? playMusic() : undefined));

  // In the hideout, Android's Back button must leave the app, so nothing may listen.
  const canGoBack = $derived(navigation.canGoBack);
  $effect(() => (canGoBack ? onBackButton(() => navigation.back()) : undefined));

  // A notice belongs to the screen that first shows it.
  $effect(() => {
    if (!notices.current) return;
    const home = untrack(() => navigation.route);
    $effect(() => void (navigation.route !== home && notices.dismiss()));
  });

  $effect(() => onDamage(() => (recovery.isDamaged = true)));
  $effect(() => recovery.maintainRegularly());

  $effect(() => {
    if (!online.isJoined) return;
    const started = import('~/state/catch-up.svelte').then(({ catchUp }) => catchUp.start());
    const watching = import('~/files/outbox.svelte').then(({ outbox }) => outbox.watch());
    return () => [started, watching].forEach((it) => void it.then((stop) => stop()));
  });

  function onkeydown(event: KeyboardEvent) {
    wakeSound();
    if (event.key === 'F11' && !event.repeat) void toggleFullScreen?.();
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // A held key too, or the browser would close the dialog behind the page's back.
    event.preventDefault();
    if (!event.repeat) navigation.back();
  }

  function onunhandledrejection(event: PromiseRejectionEvent) {
    notices.fail(event.reason);
    if (event.reason instanceof CommandError) event.preventDefault();
    else recovery.report(event.reason);
  }

  function onerror(event: Event) {
    if (!(event instanceof ErrorEvent) || !event.error) return;
    notices.fail(event.error);
    recovery.report(event.error);
  }

  function oncontextmenu(event: Event) {
    if (!isTyping(event)) event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  {onerror}
  {onunhandledrejection}
  {oncontextmenu}
  onhashchange={({ newURL }) => followLink(newURL)}
  onpointerupcapture={wakeSound}
/>
<svelte:document onvisibilitychange={() => (document.hidden ? hushSound() : wakeSound())} />

{#key recovery.restarts}
  <svelte:boundary onerror={(error) => recovery.report(error)}>
    {#if recovery.isDamaged}
      <Recovery />
    {:else}
      <Loaded load={() => launch(recovery.restarts > 0)}>
        {#key navigation.route}<RoomView route={navigation.route} />{/key}
        <Exchange />
      </Loaded>
    {/if}
    {#snippet failed(error)}<Crash {error} />{/snippet}
  </svelte:boundary>
{/key}

{#if !dialogs.top}<NoticeBar />{/if}
