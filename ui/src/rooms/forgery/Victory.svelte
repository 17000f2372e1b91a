<!-- @component The victory scene: the spotlights swing round, and the alias whips the sheet off the forgery. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import { t } from '~/messages';
  import Hero from '~/play/ending/Hero.svelte';
  import type { Reaction } from '~/play/ending/reaction.svelte';
  import Vignette from '~/play/ending/Vignette.svelte';
  import DesignStill from './DesignStill.svelte';

  const { design, reaction }: { design: ShadowDesign; reaction: Reaction } = $props();

  const FOLDS = Array.from({ length: 30 }, (_, fold) => `M${fold * 36 - 370}-300V170`).join('');
</script>

<Vignette word={t.forgery.words.unveiled}>
  <path d="M-400-300H720V170H-400z" fill="#532f69" />
  <path d={FOLDS} stroke="#3f2352" stroke-width="12" stroke-linecap="butt" />
  <path d="M-400 170H720v40H-400z" fill="#3a2417" />
  {#each [-1, 1] as side (side)}
    <g transform="translate({215 + side * 130} -110) scale({side} 1)">
      <path class="beam" d="M0 0-215 290H-55z" fill="var(--caption)" fill-opacity="0.42" stroke="none" />
    </g>
  {/each}
  <path d="M172 160h86v45h-86z" fill="var(--paper)" />
  <path d="M153 144v10a62 18 0 0 0 124 0v-10z" fill="var(--paper-dark)" />
  <ellipse cx="215" cy="144" rx="62" ry="18" fill="var(--paper-light)" />
  <path d="M195 179h40v15h-40z" fill="var(--gold)" stroke-width="2" />
  <path d="M202 184h26m-22 5h18" stroke-width="1.5" />
  <g class="piece"><svg x="150" y="28" width="130" height="130"><DesignStill {design} /></svg></g>
  <g class="sheet">
    <path
      d="M215 12c50 0 74 20 76 70l8 80q-20 12-42 0-20 14-42 0-22 14-42 0-22 12-42 0l8-80c2-50 26-70 76-70z"
      fill="var(--teal)"
    />
    <path d="M205 22q-30 50-32 138m46-136q-6 70-4 136m18-138q26 50 24 138" fill="none" stroke-width="2" />
    <path d="M215 12V-300" stroke="var(--gold)" />
  </g>
  <g transform="translate(-4 60) scale(1.45)"><Hero {reaction} /></g>
  {#each ['290 40', '148 62', '300 112'] as place, turn (place)}
    <g transform="translate({place})">
      <path class="flash" d="M0-14 3-3 14 0 3 3 0 14-3 3-14 0-3-3z" style:--turn={turn} />
    </g>
  {/each}
</Vignette>

<style>
  .beam {
    animation: search 800ms ease-in-out;
  }
  .sheet {
    opacity: 0;
    transform-origin: 215px 12px;
    animation: unveil 1100ms;
  }
  .piece {
    transform-origin: 215px 150px;
    animation: swell 450ms 850ms ease-out;
  }
  .flash {
    fill: white;
    stroke-width: 2;
    animation: flash 300ms calc(1100ms + var(--turn) * 200ms) backwards;
  }
  @keyframes search {
    from {
      rotate: -40deg;
    }
    55% {
      rotate: 16deg;
    }
  }
  @keyframes unveil {
    from,
    45% {
      opacity: 1;
      transform: none;
    }
    60% {
      transform: scale(1.05, 0.96);
    }
    to {
      opacity: 1;
      transform: translateY(-300px) scaleX(0.4);
    }
  }
  @keyframes swell {
    40% {
      scale: 1.12;
    }
  }
  @keyframes flash {
    from {
      scale: 0;
    }
    50% {
      scale: 2;
    }
  }
</style>
