<!-- @component A bin: a swag bag for Follow and a dustbin for Ignore. It opens for a ball, and a tap shows its list. -->
<script lang="ts">
  import type { TankBinView } from '~/bindings';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';

  interface Props {
    view: TankBinView;
    isAimed: boolean;
    /** It gulps whenever this grows. */
    catches: number;
    onclick: () => void;
  }

  const { view, isAimed, catches, onclick }: Props = $props();
</script>

<button
  type="button"
  class={{ isAimed }}
  style:left="{view.x}px"
  style:top="{view.y}px"
  aria-label={t.street.bins[view.bin].open}
  onclick={() => {
    cue(cues.press);
    onclick();
  }}
>
  {#key catches}
    <svg viewBox="0 0 100 100" class={{ gulps: catches > 0 }} aria-hidden="true">
      {#if view.bin === 'follow'}
        <path d="M30 28C14 42 8 58 11 72c2 12 16 14 39 14s37-2 39-14c3-14-3-30-19-44z" fill="var(--gold)" />
        <path d="M72 36c10 16 12 34 2 48 10-2 13-6 14-12 2-12-3-25-16-36z" class="shade" />
        <g class="mouth">
          <path d="M31 29 19 12h62L69 29q-19 6-38 0z" fill="var(--gold)" />
          <ellipse cx="50" cy="12" rx="31" ry="7" fill="var(--ink)" />
        </g>
        <path d="M29 29q21 8 42 0" fill="none" stroke-width="6" />
        <path d="M25 55q25-25 50 0-25 23-50 0z" fill="var(--paper-light)" />
        <circle cx="50" cy="54" r="8" fill="var(--ink)" />
        <circle cx="47" cy="51" r="2.5" fill="white" stroke="none" />
      {:else}
        <path d="M20 30h60l-6 56H26z" fill="#9aa5bd" />
        <path d="M67 32h11l-5 52h-9z" class="shade" />
        <path d="m35 42 2 28m13-28v28m15-28-2 28M20 42h-7v10h9m58-10h7v10h-9" fill="none" />
        <ellipse cx="50" cy="30" rx="31" ry="5" fill="var(--ink)" />
        <g class="lid">
          <path d="M40 16V9h20v7" fill="none" />
          <path d="M15 28q3-13 35-13t35 13z" fill="#c3cada" />
        </g>
      {/if}
    </svg>
  {/key}
  <span class="title">{t.street.bins[view.bin].name}</span>
</button>

<style>
  button {
    position: absolute;
    width: max(var(--bin), 44px);
    height: max(var(--bin), 44px);
    touch-action: none;
    translate: -50% -50%;
    transition: scale 120ms;
  }
  svg {
    display: block;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 4;
  }
  .shade {
    fill: #15131a38;
    stroke: none;
  }
  span {
    position: absolute;
    bottom: 0;
    left: 50%;
    padding: 0.1em 0.4em 0;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    color: var(--ink);
    font-size: calc(var(--bin) * 0.21);
    translate: -50%;
    rotate: -3deg;
  }
  .lid,
  .mouth {
    transition:
      rotate 120ms,
      scale 120ms;
  }
  .lid {
    rotate: 9deg;
    transform-origin: 85px 28px;
  }
  .mouth {
    transform-origin: 50px 30px;
  }
  .isAimed {
    scale: 1.12;
  }
  .isAimed .lid {
    rotate: 38deg;
  }
  .isAimed .mouth {
    scale: 1.35 1.15;
  }
  .isAimed span {
    background: var(--teal-light);
  }
  .gulps {
    animation: gulp 480ms ease-out;
  }
  @keyframes gulp {
    25% {
      scale: 1.3 0.8;
    }
    60% {
      rotate: 7deg;
      scale: 0.9 1.15;
    }
  }
</style>
