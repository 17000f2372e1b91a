<!-- @component A link or a code that fits a chat: to send, to copy, and if it is short enough, to scan. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Send from '@lucide/svelte/icons/send';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { isShort } from '~/kit/short-screen';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { shareText } from '~/platform';
  import { copy, send, type TextWay } from './hand-over';
  import QrCode from './QrCode.svelte';

  const { way, value, hasQr }: { way: TextWay; value: string; hasQr: boolean } = $props();
  const text = $derived(t.files.ways[way]);
  let isEnlarged = $state(false);
</script>

<div class={['offer', { hasQr, isShort: isShort.current }]}>
  <div class="line"><Caption>{text.line}</Caption></div>
  <div class="buttons">
    {#if shareText}<Button label={text.send} icon={Send} tone="gold" onclick={() => send(value)} />{/if}
    <Button
      label={text.copy}
      icon={Copy}
      tone={shareText ? 'paper' : 'gold'}
      onclick={() => copy(way, value)}
    />
  </div>
  {#if hasQr}
    <button class="paper qr" onclick={() => (isEnlarged = true)}>
      <QrCode link={value} />
      <span class="title">
        <ZoomIn size="1.1em" strokeWidth={2.6} aria-hidden="true" />{t.files.qr.enlarge}
      </span>
    </button>
  {/if}
  <div class="field">
    <TextField label={text.name} {value} bare readonly onfocus={(event) => event.currentTarget.select()} />
  </div>
</div>

{#if isEnlarged}
  <Dialog title={t.files.qr.scan} onclose={() => (isEnlarged = false)}>
    <div class="large"><QrCode link={value} /></div>
  </Dialog>
{/if}

<style>
  .offer {
    display: grid;
    grid-template: 'line' 'buttons' 'field' / minmax(0, 1fr);
    gap: 12px 14px;
    padding: 12px 14px 14px 12px;
    border: var(--outline);
    background: var(--halftone), var(--teal-light);
  }
  .hasQr {
    grid-template: 'line line' 'buttons qr' 'field field' / minmax(0, 1fr) min(42%, 10rem);
  }
  .hasQr.isShort {
    grid-template-areas: 'line qr' 'buttons qr' 'field field';
  }
  .line {
    grid-area: line;
  }
  .field {
    grid-area: field;
  }
  .buttons {
    display: grid;
    grid-area: buttons;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    align-content: center;
    gap: 10px;
  }
  .qr {
    grid-area: qr;
    align-self: center;
  }
  .qr span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 2px;
    border-top: 2px solid;
    font-size: min(0.95rem, 5vw);
  }
  .large {
    justify-self: center;
    width: min(100%, 100vh - 130px);
    border: var(--outline);
  }
</style>
