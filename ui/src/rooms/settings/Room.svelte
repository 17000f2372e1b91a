<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import Slider from '~/kit/Slider.svelte';
  import Toggle from '~/kit/Toggle.svelte';
  import { t } from '~/messages';
  import { call, canBuzz, toggleFullScreen } from '~/platform';
  import Backups from './Backups.svelte';
  import ChildLock from './ChildLock.svelte';
  import SiteAddress from './SiteAddress.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { RoomProps } from '~/state/rooms';
  import { settings } from '~/state/settings.svelte';
  import { slots } from '~/state/slots';
  import { cue, cues } from '~/sound';

  const { route }: RoomProps = $props();
  const text = t.shell.settings;
  let { effectsVolume, musicVolume, textScale } = $state(settings.current);

  async function save() {
    await settings.change({ effectsVolume, musicVolume, textScale });
    cue(cues.press);
  }
</script>

<Screen title={text.title} scrolls>
  <div class="column">
    <section class="paper">
      <h2>{text.sound}</h2>
      <Slider
        label={text.effects}
        shown={text.percent({ value: effectsVolume })}
        step={5}
        bind:value={effectsVolume}
        onchange={save}
      />
      <Slider
        label={text.music}
        shown={text.percent({ value: musicVolume })}
        step={5}
        bind:value={musicVolume}
        onchange={save}
      />
      {#if canBuzz}<Toggle
          label={text.haptics}
          on={settings.current.haptics}
          onchange={(haptics) => settings.change({ haptics })}
        />{/if}
    </section>
    <section class="paper">
      <h2>{text.sight}</h2>
      <Slider
        label={text.textScale}
        shown={text.percent({ value: textScale })}
        min={100}
        max={200}
        step={25}
        bind:value={textScale}
        onchange={save}
      />
      <Toggle
        label={text.calmMotion}
        on={settings.current.calmMotion}
        onchange={(calmMotion) => settings.change({ calmMotion })}
      />
      {#if toggleFullScreen}<Button label={text.fullScreen} icon={Maximize} onclick={toggleFullScreen} />{/if}
    </section>
    <ChildLock />
    <section class="paper">
      <h2>{text.site.title}</h2>
      <p>{text.site.line}</p>
      <Loaded load={() => call('settings.site')}>
        {#snippet children(stored)}<SiteAddress {stored} isWanted={route.view === 'site'} />{/snippet}
      </Loaded>
    </section>
    <slots.settings />
    {#if online.isJoined}
      {#await import('~/play/online/SyncStatus.svelte') then { default: SyncStatus }}<SyncStatus />{/await}
    {/if}
    <Backups />
    <Button label={t.credits.title} icon={ScrollText} onclick={() => navigation.go({ room: 'credits' })} />
  </div>
</Screen>
