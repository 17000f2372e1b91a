<!-- @component The alias in a scene, 100 by 100, who reacts at `--reacts-at`. Its lower edge belongs out of sight. -->
<script lang="ts">
  import { portraitUrl } from '~/kit/portrait';
  import { player } from '~/state/player.svelte';
  import Marks from './Marks.svelte';
  import type { Reaction } from './reaction.svelte';

  const { reaction }: { reaction: Reaction } = $props();
  const { mood, portrait } = $derived(reaction);
</script>

<g class={['hero', mood]}>
  <image class={{ before: portrait }} href={portraitUrl(player.current.portrait)} width="100" height="100" />
  <!-- There from the start, so that it keeps its cue however late it is drawn. -->
  <g class="after">
    {#if portrait}<image href={portraitUrl(portrait)} width="100" height="100" />{/if}
  </g>
  <Marks {mood} />
</g>

<style>
  .hero {
    transform-origin: 50px 100px;
    animation: nod 400ms var(--reacts-at) 2 ease-in-out;
  }
  .proud {
    animation-name: laugh;
    animation-duration: 200ms;
    animation-iteration-count: 4;
  }
  .relieved {
    animation-name: sigh;
    animation-duration: 800ms;
    animation-iteration-count: 1;
  }
  .hero > image {
    animation: shown var(--reacts-at);
  }
  .before {
    opacity: 0;
  }
  .after {
    animation: hidden var(--reacts-at);
  }
  @keyframes shown {
    from,
    to {
      opacity: 1;
    }
  }
  @keyframes hidden {
    from,
    to {
      opacity: 0;
    }
  }
  @keyframes nod {
    50% {
      rotate: 5deg;
    }
  }
  @keyframes laugh {
    50% {
      rotate: -3deg;
      scale: 1.02 1.08;
    }
  }
  @keyframes sigh {
    30% {
      scale: 1 1.05;
    }
    70% {
      scale: 1.04 0.9;
    }
  }
</style>
