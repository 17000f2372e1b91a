<!-- @component The day's snapshots as marks on a strip, with a time-lapse and the way back to the present. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { clamp, gestures, type Point } from '~/gestures';
  import Button from '~/kit/Button.svelte';
  import { dialogs } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import { lapseStride, momentsOf, snap, stepFrom, ticksOf, type Span } from './moments';
  import { sounds } from './sounds';
  import type { Street } from './street.svelte';

  const { street }: { street: Street } = $props();

  const LAPSE_MS = 500;
  const FEWEST_STEPS = 20;
  /** The strip is drawn this high, and zoomed to fit. */
  const HEIGHT = 45;
  /** In the drawing's units. Marks that would be closer than `MARK_PITCH` merge into a bar. */
  const [MARGIN, MARK_PITCH, REACH, LABEL_PITCH] = [8, 4, 10, 64];
  const KEY_STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -20,
    PageUp: 20,
    Home: -Infinity,
    End: Infinity,
  };

  let box = $state({ width: 0, height: HEIGHT });
  let isPlaying = $state(false);

  const zoom = $derived(box.height / HEIGHT || 1);
  const width = $derived(box.width / zoom);
  const { spans, archived, sources, step, now } = $derived(street.status);
  const present = $derived(
    sources.some(({ on, current }) => on && current) ? t.street.timeline.live : t.street.timeline.latest,
  );
  const moments = $derived(momentsOf(spans, step));
  const end = $derived(now - (now % step));
  const start = $derived(Math.min(moments[0] ?? end, end - FEWEST_STEPS * step));
  const scale = $derived(Math.max(width - 2 * MARGIN, 1) / (end - start));
  const xOf = (at: number) => MARGIN + (at - start) * scale;
  const backing = $derived(
    spans.map(
      ([first, last]) => `M${xOf(first - step / 2)} 0H${xOf(last + step / 2)}v29H${xOf(first - step / 2)}z`,
    ),
  );
  const ticks = $derived(
    ticksOf(start, end, width / LABEL_PITCH).filter((at) => xOf(at) > 24 && xOf(at) < width - 24),
  );

  function marksOf(spans: Span[]): string {
    const runs = step * scale < MARK_PITCH ? spans : momentsOf(spans, step).map((at): Span => [at, at]);
    const half = clamp(step * scale * 0.35, 1, 5);
    return runs
      .map(([first, last]) => `M${xOf(first) - half} 6H${xOf(last) + half}v18H${xOf(first) - half}z`)
      .join('');
  }

  function go(at: number | null) {
    if (at === street.at) return;
    cue(sounds.scrub);
    street.travel(at);
  }

  function jump(at: number | null) {
    isPlaying = false;
    go(at);
  }

  function scrub({ x }: Point) {
    const at = clamp(start + (x / zoom - MARGIN) / scale, moments[0] ?? start, end);
    jump(snap(moments, at, Math.max(REACH / scale, step / 2)));
  }

  function onkeydown(event: KeyboardEvent) {
    const count = KEY_STEPS[event.key];
    if (count === undefined) return;
    event.preventDefault();
    jump(stepFrom(moments, street.at, count));
  }

  function playOrPause() {
    isPlaying = !isPlaying;
    if (isPlaying && street.at === null) go(moments[0] ?? null);
  }

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => {
      if (document.hidden || dialogs.top) return;
      street.travel(stepFrom(moments, street.at, lapseStride(moments)));
      isPlaying = street.at !== null;
    }, LAPSE_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="timeline">
  <Button
    label={isPlaying ? t.street.timeline.pause : t.street.timeline.play}
    icon={isPlaying ? Pause : Play}
    compact
    onclick={playOrPause}
  />
  <div
    class="strip"
    role="slider"
    tabindex="0"
    aria-label={t.street.timeline.label}
    aria-valuemin={0}
    aria-valuemax={(end - start) / step}
    aria-valuenow={Math.round(((street.at ?? end) - start) / step)}
    aria-valuetext={street.at === null ? present : t.street.time({ at: street.at })}
    bind:clientWidth={box.width}
    bind:clientHeight={box.height}
    {onkeydown}
    {@attach gestures({ press: scrub, drag: scrub }, { slop: 2 })}
  >
    <svg viewBox="0 0 {width} {HEIGHT}" aria-hidden="true">
      <path d={backing.join('')} fill="var(--night-dark)" />
      <path d={marksOf(spans)} fill="var(--teal-light)" />
      <path d={marksOf(archived)} fill="var(--gold)" />
      <path d="M0 29H{width}v20H0z" fill="var(--paper)" />
      {#each ticks as at (at)}<text x={xOf(at)} y="41">{t.street.time({ at: at })}</text>{/each}
      <path class="needle" transform="translate({xOf(street.at ?? end)})" d="M-7-2H7v6L2.5 9v21h-5V9L-7 4z" />
    </svg>
  </div>
  <Button label={present} tone="gold" pressed={street.at === null} onclick={() => jump(null)} />
</div>

<style>
  .timeline {
    display: flex;
    flex: 4;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .timeline :global(button) {
    font-size: calc(var(--touch) * 5 / 12);
  }
  .strip {
    flex: 1;
    min-width: 0;
    height: calc(var(--touch) + 3px);
    overflow: hidden;
    border: var(--outline);
    border-radius: 6px;
    background: repeating-linear-gradient(-45deg, var(--night-light) 0 4px, var(--night) 4px 8px);
    box-shadow: 3px 3px 0 var(--ink);
    cursor: ew-resize;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
  .needle {
    fill: var(--caption);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
