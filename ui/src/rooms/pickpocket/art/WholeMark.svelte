<!-- @component A mark from hat to shoes, for the comic. In an SVG, it stands on the origin and is 230 tall. -->
<script lang="ts">
  import type { MarkProps } from '~/play/manifest';
  import { looks } from './looks';
  import Mark from './Mark.svelte';
  import { portraits } from './portraits';

  const { mark, isRobbed = false }: MarkProps = $props();
  const id = $props.id();
  const { coat, thread, weave, quilt } = $derived(looks[mark]);

  const COAT = 'M84 200q-52 10-56 60l-6 136q98 26 196 0l-6-136q-4-50-56-60z';
  const SLEEVE = 'M196 250q34 44 30 68l34-16';
</script>

<svg x="-60" y="-232" width="120" height="125" overflow="visible">
  <Mark {mark} mood={isRobbed ? 'puzzled' : 'carefree'} gaze={isRobbed ? 'looking' : 'ahead'}>
    {#snippet body()}
      <pattern {id} width="60" height="60" patternUnits="userSpaceOnUse" patternTransform="scale(0.7)">
        <path d={weave} fill="none" stroke={thread} stroke-width="3" />
      </pattern>
      <ellipse cx="124" cy="466" rx="100" ry="6" fill="var(--night-dark)" stroke="none" />
      <path d="M70 390h44l-18 56H62zM132 390h44l6 56h-34z" fill="#3b3848" />
      <path d="M60 442h36q30 2 30 22H58zM146 442h36q32 2 32 22h-68z" fill="var(--ink)" />
      <path d="M272 464V300q0-22-22-16" fill="none" stroke-width="9" />
      <path d={SLEEVE} fill="none" stroke-width="38" />
      <path d={SLEEVE} fill="none" stroke={coat} stroke-width="28" />
      <path d="M258 286q26-8 28 12t-22 18z" fill={portraits[mark].skin} />
      <path d={COAT} fill={coat} />
      <path d={COAT} fill="url(#{id})" />
      <path d="M122 262l12 146" fill="none" stroke-width="4" />
      <path d="M142 290h.1M145 324h.1M148 358h.1" stroke="var(--gold)" stroke-width="11" />
      <path d="M38 316q26-22 60-4l-2 50q-28 12-56 2z" fill={quilt} stroke-width="4" />
      <path d="M38 318q30 14 60-4l-2 48q-28 12-56 2z" fill={thread} stroke-width="4" />
    {/snippet}
  </Mark>
</svg>
