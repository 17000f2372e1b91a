<!-- @component The maker's plate, which counts the turns and the time against the second and third stars' limits. -->
<script lang="ts">
  import type { SafeScene } from '~/bindings';
  import { t } from '~/messages';
  import { brass } from './art/paints';
  import { timeAgainstPar } from './par';

  const { scene, travel, seconds }: { scene: SafeScene; travel: number; seconds: number } = $props();

  // Rounded up, so that a count within par is one that earns the star.
  const turns = $derived(Math.ceil((travel * 10) / scene.turn) / 10);
</script>

<div class="plate" style:background-color={brass.light}>
  <p class="title">{t.safe.plate.maker}</p>
  <dl>
    <div>
      <dt>{t.safe.plate.turns}</dt>
      <dd class={{ isSpent: turns > scene.parTurns }}>
        {t.safe.plate.spent({ turns, par: scene.parTurns })}
      </dd>
    </div>
    <div>
      <dt>{t.safe.plate.time}</dt>
      <dd class={{ isSpent: seconds > scene.parSeconds }}>{timeAgainstPar(scene, seconds)}</dd>
    </div>
  </dl>
</div>

<style>
  .plate {
    --screw: radial-gradient(circle, var(--ink) 0.14em, transparent 0.18em);
    padding: 0.25em 1.1em 0.4em;
    border: var(--outline);
    border-radius: 0.7em;
    background:
      var(--screw) left / 1.1em 100% no-repeat,
      var(--screw) right / 1.1em 100% no-repeat;
    box-shadow: 3px 3px 0 var(--ink);
    color: var(--ink);
    font-size: clamp(12px, 3.6 * var(--unit), 1.15rem);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  p {
    font-size: 1.15em;
  }
  dl {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    margin: 0;
    font-weight: 700;
  }
  dt {
    font-size: 0.85em;
  }
  dd {
    min-width: 3.9em;
    padding: 0 0.2em;
    margin: 0;
    border-radius: 0.25em;
    background: var(--ink);
    color: var(--paper-light);
    font-variant-numeric: tabular-nums;
  }
  .isSpent {
    background: var(--red-dark);
    text-decoration: line-through;
  }
  @media (max-height: 500px) {
    p {
      display: none;
    }
  }
</style>
