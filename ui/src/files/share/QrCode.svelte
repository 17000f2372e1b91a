<!-- @component A link as a QR code. Its encoder loads on first use. -->
<script lang="ts">
  import { t } from '~/messages';

  /** The blank margin that scanners need, in modules. */
  const QUIET_ZONE = 4;

  const { link }: { link: string } = $props();

  async function draw(text: string) {
    const { encode } = await import('uqr');
    const { data, size } = encode(text, { border: QUIET_ZONE, boostEcc: true });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<div>
  {#await draw(link) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t.files.qr.title}><path d={path} /></svg>
  {/await}
</div>

<style>
  div {
    aspect-ratio: 1;
    background: white;
    /* A scanner needs dark on light, whatever the system's colours. */
    forced-color-adjust: none;
  }
  svg {
    display: block;
    fill: var(--ink);
  }
</style>
