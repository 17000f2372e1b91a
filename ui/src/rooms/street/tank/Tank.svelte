<!-- @component The tank: its canvas, its two bins, and the sign between them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { StreetFrame, TankBin, TankBinView } from '~/bindings';
  import type { Point } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import Message from '~/kit/Message.svelte';
  import { notices } from '~/kit/notices.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import { settings } from '~/state/settings.svelte';
  import { cue } from '~/sound';
  import { knock, sounds } from '../sounds';
  import type { Street } from '../street.svelte';
  import { announce, type Topic } from '../topic';
  import Bin from './Bin.svelte';
  import { Driver } from './driver';
  import { tankGestures } from './input';
  import { Scene } from './scene';
  import Sign from './Sign.svelte';
  import skyline from './skyline.svg';

  interface Props {
    street: Street;
    /** During a search, the topics that match. */
    matches: Topic[] | undefined;
    /** Shows a toss with a ghost finger. */
    teaches: boolean;
    ontap: (topic: Topic) => void;
    ontoss: () => void;
    onbin: (bin: TankBin) => void;
  }

  const { street, matches, teaches, ontap, ontoss, onbin }: Props = $props();

  const KNOCK_GAP_MS = 70;
  const USUAL_REM = 16;
  let [width, height] = $state([0, 0]);
  let bins = $state.raw<TankBinView[]>([]);
  let aimed = $state.raw<TankBin[]>([]);
  let catches = $state({ follow: 0, ignore: 0 });
  let peeked = $state.raw<Topic>();
  let words = $state<SoundWords>();
  let lastKnock = 0;

  const lesson = $derived<Point[]>(bins[0] ? [{ x: width * 0.55, y: height * 0.7 }, bins[0]] : []);

  function hear(frame: StreetFrame, scene: Scene) {
    if (JSON.stringify(frame.bins) !== JSON.stringify(bins)) bins = frame.bins;
    if (frame.aimed.length > aimed.length) cue(sounds.aim);
    if (frame.aimed.join() !== aimed.join()) aimed = frame.aimed;
    if (frame.knock > 0 && performance.now() - lastKnock > KNOCK_GAP_MS) {
      lastKnock = performance.now();
      cue(knock(frame.knock));
    }
    for (const { ball, bin } of frame.caught) {
      const [topic, view] = [scene.topicOf(ball), bins.find((view) => view.bin === bin)];
      if (!topic || !view) continue;
      catches[bin]++;
      words?.shout(
        t.street.bins[bin].word,
        { x: view.x, y: view.y + view.side * 1.2 },
        bin === 'follow' ? 'gold' : 'paper',
      );
      announce(topic, { from: null, to: bin }, street.refresh);
    }
  }

  function run(canvas: HTMLCanvasElement) {
    const scene = new Scene(canvas);
    const driver = new Driver(scene, {
      onframe: (frame) => hear(frame, scene),
      onfailure(error) {
        notices.fail(error);
        // A ball whose catch could not be stored comes back.
        void street.refresh();
      },
    });
    const density = $derived(devicePixelRatio.current ?? 1);

    const textScale = $derived.by(() => {
      // The page's `rem` follows the size of the screen.
      void [width, height];
      return parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
    });

    $effect(() => {
      if (width === 0 || height === 0) return;
      [canvas.width, canvas.height] = [Math.round(width * density), Math.round(height * density)];
      scene.draw(performance.now());
      driver.resize({ width, height });
    });
    $effect(() => {
      scene.describe(street.topics, { density, textScale });
      if (untrack(() => street.wasResting)) driver.redraw();
      else driver.stir();
    });
    $effect(() => {
      scene.matches = matches && new Set(matches.map(({ ball }) => ball));
      scene.isCalm = settings.isCalm;
      driver.redraw();
    });
    $effect(() =>
      tankGestures(scene, driver, {
        ontap: (topic) => ontap(topic),
        ontoss: () => ontoss(),
        onpeek: (topic) => (peeked = topic),
      })(canvas),
    );
    const resume = () => driver.redraw();
    document.addEventListener('visibilitychange', resume);
    return () => {
      document.removeEventListener('visibilitychange', resume);
      driver.stop();
    };
  }
</script>

<div class="tank" style:--bin="{bins[0]?.side ?? 12}px">
  <img src={skyline} alt="" />
  <div
    class="glass"
    role="img"
    aria-label={t.street.tank({ balls: street.topics.length })}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <canvas class={{ peeked }} {@attach run}></canvas>
  </div>
  {#if street.topics.length === 0}
    <div class="empty"><Message {...t.street.empty} /></div>
  {/if}
  <Sign {peeked} hasLegend={!street.holdsTalk} />
  {#each bins as view (view.bin)}
    <Bin
      {view}
      isAimed={aimed.includes(view.bin)}
      catches={catches[view.bin]}
      onclick={() => onbin(view.bin)}
    />
  {/each}
  {#if teaches}<GhostFinger path={lesson} />{/if}
  <SoundWords bind:this={words} />
</div>

<style>
  .tank {
    position: relative;
    height: 100%;
    overflow: hidden;
    border: var(--outline);
    background: var(--halftone), linear-gradient(#3f5284, #7184bb);
    box-shadow:
      0 0 0 3px var(--paper),
      3px 3px 0 3px var(--ink);
  }
  img,
  .glass,
  canvas,
  .empty {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: cover;
    object-position: bottom;
  }
  .peeked {
    cursor: grab;
  }
</style>
