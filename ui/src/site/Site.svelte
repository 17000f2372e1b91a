<!-- @component The page in a browser: the app, for as long as this tab has its turn. Only the site's build has it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { recovery } from '~/files/backup/recovery.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { isFolder } from '~/platform/web/files';
  import { hasUnsavedWork } from '~/platform/web/saving';
  import { sendRest } from '~/platform/web/backend';
  import { tab } from '~/platform/web/tab.svelte';
  import App from '~/shell/App.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { slots } from '~/state/slots';
  import BrowserPanel from './BrowserPanel.svelte';
  import Doorstep from './Doorstep.svelte';
  import HideoutNotes from './HideoutNotes.svelte';
  import { keeping } from './keeping.svelte';
  import MissingPart from './MissingPart.svelte';
  import { offline } from './offline.svelte';
  import Stall from './Stall.svelte';

  const ROOMS_WITHOUT_WORK = ['hideout', 'settings', 'credits'];
  const STILL_LOADING = '.waiting, [aria-busy=true]';
  const MILLIS_BETWEEN_LOOKS = 1000;

  Object.assign(slots, { hideout: HideoutNotes, settings: BrowserPanel });
  void tab.launch();
  void keeping.look();

  const isOpen = $derived(['playing', 'asleep', 'leaving'].includes(tab.state.is));
  const isWaiting = $derived(['loading', 'leaving'].includes(tab.state.is));

  // The front is in the HTML, so that it shows before any script has come.
  $effect(() => void document.getElementById('front')?.toggleAttribute('hidden', !isWaiting));

  $effect(() => {
    if (tab.wakings === 0) return;
    untrack(() => {
      notices.dismiss();
      recovery.restarts++;
    });
  });

  // The later downloads must not compete with the first screen.
  $effect(() => {
    if (!isOpen) return;
    const timer = setInterval(() => {
      if (document.querySelector(STILL_LOADING)) return;
      clearInterval(timer);
      void Promise.allSettled([sendRest()]).then(() => offline.check());
    }, MILLIS_BETWEEN_LOOKS);
    return () => clearInterval(timer);
  });

  function ondrop({ dataTransfer }: DragEvent) {
    if ([...(dataTransfer?.items ?? [])].some(isFolder))
      notices.show({ text: t.site.folderDropped, isBad: true });
  }

  function checkAgain() {
    if (isOpen && !document.hidden) void offline.check();
  }

  let backupsBeforeWork: number | undefined;
  $effect(() => {
    if (!ROOMS_WITHOUT_WORK.includes(navigation.route.room)) backupsBeforeWork = recovery.backupsMade;
  });

  function onbeforeunload(event: BeforeUnloadEvent) {
    const hasUnkeptWork = keeping.level === 'unkept' && backupsBeforeWork === recovery.backupsMade;
    if (isOpen && (hasUnkeptWork || hasUnsavedWork())) event.preventDefault();
  }

  /** The calls that a stop cut short have no screen left to fail on. */
  function onunhandledrejection(event: PromiseRejectionEvent) {
    if (!isOpen) event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} {ondrop} {onunhandledrejection} ononline={checkAgain} />
<svelte:document onvisibilitychange={checkAgain} />
<svelte:head>
  <title>{tab.state.is === 'elsewhere' ? t.site.elsewhere.tab : t.shell.title}</title>
</svelte:head>

{#if isOpen}
  <App />
  <MissingPart />
  <Stall />
{:else}
  <Doorstep />
{/if}

<style>
  /* A browser keeps Android's bars off the page. */
  :global(html:root[data-android]) {
    --bar-top: 8px;
    --bar-bottom: 0px;
    --bar-side: 0px;
  }
</style>
