<!-- @component The safe in its room. It stands tall or wide to suit the screen, and its door swings open on the loot. -->
<script lang="ts">
  import type { SafeLoot } from '~/bindings';
  import Door, { type Fittings } from './Door.svelte';
  import Hoard from './Hoard.svelte';
  import { brass, steel, type Paint } from './paints';

  interface Props extends Fittings {
    paint: Paint;
    loot: SafeLoot;
    isOpen: boolean;
    /** Whether it shares the board, and so must make the most of a small space. */
    isSquat: boolean;
    failedPulls: number;
  }

  const { paint, loot, isOpen, isSquat, failedPulls, ...fittings }: Props = $props();
</script>

<div class="room">
  <div
    class={['safe', { isSquat }, failedPulls > 0 && (failedPulls % 2 ? 'shaken' : 'shaken-again')]}
    style:--door={paint.door}
    style:--body={paint.body}
    style:--brass={brass.mid}
    style:--brass-light={brass.light}
    style:--steel={steel.mid}
    style:--steel-light={steel.light}
  >
    <div class="inside">
      {#if isOpen}<Hoard {loot} />{/if}
    </div>
    <Door {isOpen} {isSquat} {...fittings} />
    <span class="hinge" style:top="14%"></span>
    <span class="hinge" style:bottom="14%"></span>
  </div>
</div>

<style>
  /* A torch's circle on striped wallpaper, above the floor. */
  .room {
    position: absolute;
    inset: 0;
    container: room / size;
    display: grid;
    place-items: end center;
    background:
      linear-gradient(var(--ink) 3px, #3a2417 0) bottom / 100% 9% no-repeat,
      radial-gradient(ellipse 56% 66% at 50% 52%, #9db8ff47 99.7%, #0000),
      var(--halftone),
      repeating-linear-gradient(90deg, var(--night-light) 0 26px, #2a3859 0 52px);
  }
  .safe {
    --unit: min(1cqw, 0.56cqh);
    --wall: calc(3.6 * var(--unit));
    position: relative;
    width: min(95cqw, 70cqh);
    height: min(95cqh, 190cqw);
    margin-bottom: 3.4cqh;
    border: 4px solid var(--ink);
    border-radius: calc(5 * var(--unit));
    background: var(--halftone), var(--body);
    box-shadow:
      inset 3px 3px 0 #ffffff38,
      calc(1.6 * var(--unit)) calc(1.2 * var(--unit)) 0 var(--ink);
    perspective: 330cqw;
  }
  @container room (aspect-ratio > 1.1) {
    .safe {
      --unit: min(0.5cqw, 0.95cqh);
      width: min(94cqw, 165cqh);
      height: min(91cqh, 62cqw);
    }
  }
  @container room (aspect-ratio > 2.3) {
    .safe {
      --wall: 6px;
      width: min(97cqw, 310cqh);
      height: 99cqh;
      margin-bottom: 0;
    }
  }
  .safe.isSquat {
    --unit: min(0.7cqw, 0.7cqh);
    --wall: calc(3.6 * var(--unit));
    width: min(97cqw, max(120cqh, 240px));
    height: min(95cqh, 135cqw);
    margin-bottom: 3.2cqh;
  }
  @container room (aspect-ratio > 1.4) and (width > 400px) {
    .safe.isSquat {
      width: min(98cqw, 220cqh);
    }
  }
  /* The feet. */
  .safe::before,
  .safe::after {
    position: absolute;
    top: 100%;
    left: 8%;
    width: calc(15 * var(--unit));
    height: 2.8cqh;
    border: 4px solid var(--ink);
    border-radius: 0 0 40% 40% / 0 0 90% 90%;
    background: var(--brass);
    content: '';
  }
  .safe::after {
    right: 8%;
    left: auto;
  }
  .inside {
    position: absolute;
    inset: var(--wall);
    overflow: hidden;
    border: var(--outline);
    border-radius: calc(2 * var(--unit));
    background: var(--halftone), var(--gold);
  }
  .inside::after {
    position: absolute;
    inset: 0;
    box-shadow: inset calc(-2 * var(--unit)) calc(3 * var(--unit)) 0 #15131a66;
    content: '';
  }
  .hinge {
    position: absolute;
    z-index: 1;
    left: calc(var(--wall) - 2.4 * var(--unit));
    width: calc(4.8 * var(--unit));
    height: calc(17 * var(--unit));
    border: var(--outline);
    border-radius: calc(2.4 * var(--unit));
    background:
      linear-gradient(#0000 30%, var(--ink) 0 34%, #0000 0 66%, var(--ink) 0 70%, #0000 0),
      linear-gradient(90deg, var(--brass-light) 40%, var(--brass) 0);
    pointer-events: none;
  }
  /* Two names for one shake, since only a new name plays it again. */
  .shaken {
    animation: shake 70ms 4 alternate;
  }
  .shaken-again {
    animation: shake-again 70ms 4 alternate;
  }
  @keyframes shake {
    to {
      translate: 7px -2px;
    }
  }
  @keyframes shake-again {
    to {
      translate: -7px -2px;
    }
  }
</style>
