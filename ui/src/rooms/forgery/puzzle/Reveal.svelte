<!-- @component The win's tour of the walls, for as long as it is rendered. A tap or a key skips it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { cue } from '~/sound';
  import type { Bench } from '../bench/bench.svelte';
  import { READING_ORDER } from '../flat/upright';
  import { sounds } from '../sounds';

  const { bench, onend }: { bench: Bench; onend: () => void } = $props();
  let word = $state<string>();

  const skip = () => bench.camera.stop();

  onMount(() => {
    const { camera, build } = bench;
    const walls = READING_ORDER.filter((side) => build.sides.includes(side));
    void camera
      .tour(walls, (wall) => {
        word = t.forgery.words.facing[wall];
        cue(sounds.spotlight);
      })
      .then(onend);
    return navigation.onBack(skip);
  });
</script>

<!-- Only a new press skips, so that the click which follows the winning tap does not. -->
<svelte:window
  onpointerdowncapture={skip}
  onkeydowncapture={({ key, repeat }) => !repeat && key !== 'Escape' && skip()}
/>

<div>
  {#key word}<strong class="title inked" aria-hidden="true">{word}</strong>{/key}
  <p>{t.forgery.guide.skip}</p>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: space-between;
    justify-items: center;
    padding: 4% 0 8px;
  }
  strong {
    color: var(--gold);
    font-size: min(3.5rem, 13cqmin);
    rotate: -5deg;
    animation: slam 0.25s ease-out;
  }
  p {
    padding: 2px 10px;
    background: var(--ink);
  }
  @keyframes slam {
    from {
      scale: 2;
      opacity: 0;
    }
  }
</style>
