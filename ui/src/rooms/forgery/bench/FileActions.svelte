<!-- @component The menu's buttons for taking a build out, and bringing one in. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Share from '@lucide/svelte/icons/share-2';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { cue } from '~/sound';
  import { sounds } from '../sounds';
  import type { StageOwner } from '../stage/start';
  import type { BuildSession } from './bench.svelte';

  const {
    bench,
    title,
    close,
  }: { bench: StageOwner & { session: BuildSession }; title: string; close: () => void } = $props();
  const text = t.forgery.files;

  function photograph() {
    if (!bench.photograph) return;
    cue(sounds.shutter);
    void exchange.savePicture(title, bench.photograph());
    close();
  }

  function share() {
    void exchange.share(call('forgery.shareBuild', { session: bench.session.id, title }));
    close();
  }

  function open() {
    exchange.open();
    close();
  }
</script>

<Button label={text.share} icon={Share} onclick={share} />
<Button label={text.open} icon={FolderOpen} onclick={open} />
{#if bench.hasStage && bench.photograph}<Button
    label={text.photograph}
    icon={Camera}
    onclick={photograph}
  />{/if}
