<!-- @component A job's hook, and once the job is done, its prize and label. -->
<script lang="ts">
  import type { MuseumTreasure } from '~/bindings';
  import { t } from '~/messages';
  import Hook from '~/shared/Hook.svelte';
  import { cue, cues } from '~/sound';
  import { placeAt, type Box } from './art';
  import Label from './Label.svelte';
  import Sticker from './Sticker.svelte';

  interface Props {
    treasure: MuseumTreasure;
    box: Box;
    isLatest: boolean;
    onclick: () => void;
  }

  const { treasure, box, isLatest, onclick }: Props = $props();
  const { prize, isBack, isNew } = $derived(treasure);
  const name = $derived(t.jobs.prizes[prize]);
  const leads = $derived(isNew && isLatest);

  /** A visit begins at the newest treasure. */
  function unveil(button: HTMLElement) {
    if (!leads) return;
    button.closest('section')?.scrollIntoView({ block: 'center' });
    cue(cues.win);
  }
</script>

<button
  aria-label={isBack ? undefined : t.museum.emptyHook({ prize: name })}
  class={{ isNew }}
  style={placeAt(box)}
  {onclick}
  {@attach unveil}
>
  <span class="hook" style:width="calc({box[3] - 18} * var(--unit))">
    <Hook prize={isBack ? prize : undefined} />
  </span>
  {#if isBack}<Label text={name} />{/if}
  {#if isNew}<Sticker />{/if}
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  button > :global(*) {
    flex: none;
  }
  .hook {
    position: relative;
    transition: scale 80ms;
  }
  button:active .hook {
    scale: 0.94;
  }
  .isNew .hook {
    animation: hang 800ms 400ms cubic-bezier(0.2, 1.5, 0.5, 1) backwards;
  }
  .isNew .hook::before {
    position: absolute;
    inset: -32%;
    border-radius: 50%;
    background: repeating-conic-gradient(var(--caption) 0 9deg, transparent 0 20deg);
    opacity: 0.75;
    content: '';
    pointer-events: none;
  }
  @keyframes hang {
    from {
      opacity: 0;
      scale: 2.2;
      rotate: -25deg;
    }
  }
</style>
