<!-- @component A flat colour: one of a paintbox in a tap, or any other mixed from red, green and blue. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';
  import { hexToNumber, numberToHex, type Hex } from '../model/palette';

  const { colour, onchoose, onclose }: { colour: Hex; onchoose: (colour: Hex) => void; onclose: () => void } =
    $props();
  const text = t.forgery.colour;

  const PAINTBOX: Record<keyof typeof text.names, Hex> = {
    red: '#c8352b',
    orange: '#ee7b30',
    yellow: '#f8dc72',
    green: '#7bb541',
    teal: '#2a9d8f',
    blue: '#3b6fd1',
    purple: '#9b4fb8',
    pink: '#f29bb5',
    white: '#fbf5e6',
    black: '#34303d',
  };

  const start = hexToNumber(untrack(() => colour));
  const mix = $state({ red: start >> 16, green: (start >> 8) & 255, blue: start & 255 });
  const mixed = $derived(numberToHex((mix.red << 16) | (mix.green << 8) | mix.blue));
</script>

<Dialog title={text.title} {onclose}>
  <div class="paintbox">
    {#each Object.keys(PAINTBOX) as (keyof typeof PAINTBOX)[] as name (name)}
      <button
        aria-label={text.names[name]}
        title={text.names[name]}
        style:background={PAINTBOX[name]}
        onclick={() => onchoose(PAINTBOX[name])}
      ></button>
    {/each}
  </div>
  {#each ['red', 'green', 'blue'] as const as channel (channel)}
    <Slider
      label={text.names[channel]}
      min={0}
      max={255}
      shown={String(mix[channel])}
      bind:value={mix[channel]}
    />
  {/each}
  {#snippet actions()}
    <span class="sample" style:background={mixed}></span>
    <Button label={text.use} tone="gold" onclick={() => onchoose(mixed)} />
  {/snippet}
</Dialog>

<style>
  .paintbox {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 8px;
  }
  button,
  .sample {
    min-width: 44px;
    height: var(--touch);
    border: var(--outline);
    border-radius: 50% 42% 50% 38%;
    box-shadow: 3px 3px 0 var(--ink);
  }
  .sample {
    width: 72px;
  }
</style>
