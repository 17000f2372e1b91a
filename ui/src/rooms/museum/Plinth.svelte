<!-- @component A plinth for one of the player's sculptures. -->
<script lang="ts">
  import { localise, t } from '~/messages';
  import { turned, type Arrangement } from './arrangement.svelte';
  import { drawing, placeAt, type Box } from './art';
  import Label from './Label.svelte';
  import Sculpture from './Sculpture.svelte';

  interface Props {
    /** From 0. */
    number: number;
    box: Box;
    arrangement: Arrangement;
    onclick: () => void;
  }

  const { number, box, arrangement, onclick }: Props = $props();
  const text = t.museum.plinth;
  const exhibit = $derived(arrangement.plinths[number]);
  const isHeld = $derived(arrangement.held === number);
  const name = $derived(exhibit ? localise(exhibit.piece.name) : '');

  /** The tools that come with it may take the room where it was. */
  function keepInView(button: HTMLElement) {
    if (isHeld) button.scrollIntoView({ block: 'nearest' });
  }
</script>

<button
  aria-label={exhibit
    ? text.taken({ number: number + 1, name, degrees: 90 * exhibit.turns })
    : text.empty({ number: number + 1 })}
  aria-pressed={exhibit ? isHeld : undefined}
  style={placeAt(box)}
  {onclick}
  {@attach keepInView}
>
  <img src={drawing('plinth').url} alt="" draggable="false" style={placeAt([0, 75, 112, 80])} />
  {#if exhibit}
    {#key exhibit}
      <span class="piece" style={placeAt([8, 2, 96, 110])}><Sculpture design={turned(exhibit)} /></span>
    {/key}
    <span class="name" style={placeAt([0, 126, 112, 20])}><Label text={name} /></span>
  {:else}
    <span class={['vacancy', { isTarget: arrangement.inHand }]} style={placeAt([33, 48, 46, 46])}></span>
  {/if}
</button>

<style>
  .piece {
    transform-origin: bottom;
    transition: translate 120ms;
    animation: settle 200ms ease-out;
  }
  [aria-pressed='true'] {
    border-radius: 12px;
    background: #f8dc7299;
    box-shadow: 0 0 0 3px var(--ink);
  }
  [aria-pressed='true'] .piece {
    translate: 0 -12%;
  }
  .name {
    display: flex;
    align-items: start;
    justify-content: center;
  }
  .vacancy {
    border: 2px dashed var(--ink);
    border-radius: 50%;
    background:
      linear-gradient(var(--ink) 0 0) center / 44% 3px no-repeat,
      linear-gradient(var(--ink) 0 0) center / 3px 44% no-repeat,
      #fbf5e699;
  }
  .isTarget {
    border-style: solid;
    background-color: var(--caption);
  }
  @keyframes settle {
    from {
      scale: 1.1 0.85;
    }
  }
</style>
