<!-- @component Every material, each one tap away. The last swatch is any flat colour. -->
<script lang="ts">
  import type { ShadowMaterial } from '~/bindings';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import { CELL } from '../flat/paths';
  import Texture from '../flat/Texture.svelte';
  import type { Editor } from '../model/editor.svelte';
  import { NAMED_MATERIALS, isNamed, lookOf } from '../model/materials';
  import { sounds } from '../sounds';
  import ColourDialog from './ColourDialog.svelte';

  /** With `named`, each swatch carries its name. */
  const { editor, named, onchosen }: { editor: Editor; named?: boolean; onchosen?: () => void } = $props();
  let isMixing = $state(false);

  function choose(material: ShadowMaterial) {
    editor.choose(material);
    cue(sounds.add(material, 0));
    isMixing = false;
    onchosen?.();
  }
</script>

<div role="group" aria-label={t.forgery.tools.material}>
  {#each NAMED_MATERIALS as material (material)}
    {const name = t.forgery.materials[material]}
    <button
      aria-label={name}
      title={name}
      aria-pressed={editor.material === material}
      onclick={() => choose(material)}
    >
      <svg viewBox="0 0 {CELL} {CELL}" preserveAspectRatio="none" aria-hidden="true">
        <Texture look={lookOf(material)} />
      </svg>
      {#if named}<span>{name}</span>{/if}
    </button>
  {/each}
  <button
    class="colour"
    aria-label={t.forgery.colour.title}
    title={t.forgery.colour.title}
    aria-pressed={!isNamed(editor.material)}
    style:--colour={editor.colour}
    onclick={() => (isMixing = true)}
  >
    {#if named}<span>{t.forgery.colour.title}</span>{/if}
  </button>
</div>

{#if isMixing}<ColourDialog
    colour={editor.colour}
    onchoose={choose}
    onclose={() => (isMixing = false)}
  />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns, 3), minmax(44px, 1fr));
    gap: 6px;
  }
  button {
    position: relative;
    min-height: var(--swatch, 44px);
    border: var(--outline);
    box-shadow: 3px 3px 0 var(--ink);
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  span {
    position: absolute;
    inset: 0 auto auto 0;
    max-width: 100%;
    padding: 0 5px 2px 3px;
    background: var(--ink);
    color: var(--paper);
    font-size: min(0.8rem, 16px);
    font-weight: 700;
    line-height: 1.1;
  }
  .colour {
    background:
      radial-gradient(circle closest-side, var(--colour) 60%, var(--ink) 63% 74%, transparent 77%),
      conic-gradient(#c8352b 0 17%, #e8a921 0 33%, #7bb541 0 50%, #2a9d8f 0 67%, #3b6fd1 0 83%, #9b4fb8 0);
  }
  /* The chosen one carries a tick, so that colour is not the only sign. */
  [aria-pressed='true']::after {
    position: absolute;
    right: -5px;
    bottom: -5px;
    width: 22px;
    height: 22px;
    border: 2.5px solid var(--ink);
    border-radius: 50%;
    background: var(--teal-light);
    content: '';
  }
  [aria-pressed='true']::before {
    position: absolute;
    right: 3px;
    bottom: 1px;
    z-index: 1;
    width: 6px;
    height: 11px;
    border: solid var(--ink);
    border-width: 0 2.5px 2.5px 0;
    content: '';
    rotate: 45deg;
  }
</style>
