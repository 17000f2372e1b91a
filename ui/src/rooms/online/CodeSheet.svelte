<!-- @component A one-time code that adds a device, to type or to scan. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { copy } from '~/files/share/hand-over';
  import QrCode from '~/files/share/QrCode.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';

  const { server, onclose }: { server: string; onclose: () => void } = $props();
  const text = t.online.code;
</script>

<Dialog title={t.online.devices.add} wide {onclose}>
  <Loaded load={() => call('online.deviceCode')}>
    {#snippet children({ code, link, minutes })}
      <div class="offer">
        <div class="paper qr"><QrCode {link} /></div>
        <div class="steps">
          <p class="code" translate="no">{code}</p>
          <p>{text.line({ server })}</p>
          <p><b>{text.warning({ minutes })}</b></p>
          <Button label={t.files.ways.link.copy} icon={Copy} onclick={() => copy('link', link)} />
        </div>
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 14px 20px;
  }
  .qr {
    width: clamp(9rem, 26vh, 14rem);
    rotate: -2deg;
  }
  .steps {
    display: grid;
    flex: 1 1 15rem;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  .code {
    border: 2.5px dashed var(--ink);
    background: var(--caption);
    font-size: min(2rem, 10vw);
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
