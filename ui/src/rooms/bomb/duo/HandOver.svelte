<!-- @component The three ways to get a note to its reader. None of them shows it to the defuser. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Printer from '@lucide/svelte/icons/printer';
  import type { LevelRef } from '~/bindings';
  import { copy } from '~/files/share/hand-over';
  import QrCode from '~/files/share/QrCode.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { isShort } from '~/kit/short-screen';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Code from './Code.svelte';
  import Seal from './Seal.svelte';

  const { level, onclose }: { level: LevelRef; onclose: () => void } = $props();
  const text = t.duo.envelope;

  async function print(code: string) {
    const [{ savePage }, note] = await Promise.all([import('./print'), call('bomb.note', code)]);
    await savePage(note);
  }
</script>

<Dialog title={text.menu} wide={isShort.current} {onclose}>
  <Loaded load={() => call('bomb.envelope', level)}>
    {#snippet children({ code, seal, address, isLink })}
      <div class={['ways', { isShort: isShort.current }]}>
        <div class="typed">
          <p>{text.type}</p>
          <div class="paper"><Code {code} /></div>
        </div>
        <figure>
          <div class="paper"><QrCode link={address} /></div>
          <figcaption>{isLink ? text.link : text.text}</figcaption>
        </figure>
        <p class="seal"><Seal {seal} />{text.compare({ seal })}</p>
        <div class="row">
          <Button label={text.copy} icon={Copy} onclick={() => copy(isLink ? 'link' : 'code', address)} />
          <Button label={text.print} icon={Printer} onclick={() => print(code)} />
        </div>
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .ways,
  .typed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .typed .paper {
    padding: 6px;
    background: var(--caption);
  }
  figure,
  .seal {
    display: flex;
    align-items: center;
    gap: 14px;
  }
  figure .paper {
    flex: 0 0 min(56%, 12rem);
  }
  figcaption {
    min-width: 0;
  }
  .seal {
    font-size: 0.9rem;
    font-weight: 700;
  }
  .isShort {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    column-gap: 20px;
  }
  .isShort figure .paper {
    flex-basis: 9.5rem;
  }
</style>
