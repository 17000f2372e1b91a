<!-- @component Reads a QR code from the camera or a picture. It shows nothing where the platform cannot. -->
<script lang="ts" module>
  declare const BarcodeDetector:
    | (new (options: { formats: string[] }) => {
        detect(image: ImageBitmap): Promise<{ rawValue: string }[]>;
      })
    | undefined;

  const Detector = typeof BarcodeDetector === 'undefined' ? undefined : BarcodeDetector;
</script>

<script lang="ts">
  import ScanQrCode from '@lucide/svelte/icons/scan-qr-code';
  import Button from '~/kit/Button.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';

  const { onscan }: { onscan: (text: string) => unknown } = $props();
  let picker = $state<HTMLInputElement>();

  async function textIn(picture: File): Promise<string | undefined> {
    const codes = await (Detector && new Detector({ formats: ['qr_code'] }))?.detect(
      await createImageBitmap(picture),
    );
    return codes?.[0]?.rawValue;
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const picture = input.files?.[0];
    if (!picture) return;
    const text = await textIn(picture).catch(() => undefined);
    input.value = '';
    if (text) await onscan(text);
    else notices.show({ text: t.files.qr.none, isBad: true });
  }
</script>

{#if Detector}
  <Button label={t.files.qr.read} icon={ScanQrCode} compact onclick={() => picker?.click()} />
  <input type="file" accept="image/*" hidden {onchange} bind:this={picker} />
{/if}
