<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Timer from '@lucide/svelte/icons/timer';
  import type { HeistScene, StageProps } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Readout from '~/kit/Readout.svelte';
  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { PlayProps } from '~/state/rooms';
  import { describeCapture } from './capture';
  import { startDraft } from './editor/start';
  import { game } from './game';
  import Victory from './getaway/Victory.svelte';
  import LootCounter from './LootCounter.svelte';
  import { rewind } from './planner.svelte';
  import Stage from './Stage.svelte';
  import { clockSeconds, secondsOf } from './time';

  const props: PlayProps = $props();

  const dress = (scene: HeistScene, { setting, prize }: StageProps) => ({
    ...scene,
    look: { setting: setting ?? scene.look.setting, prize },
  });
</script>

<GameScreen {...props} {game} {dress} loss={({ view }) => describeCapture(view)}>
  {#snippet readouts({ scene, view, isOver })}
    {const seconds = $derived(clockSeconds(view.tick, scene.par, isOver))}
    <div class={['readouts', { isLong: !Number.isInteger(seconds) }]}>
      <LootCounter {scene} {view} />
      <Readout
        label={scene.par === null ? t.play.time : t.heist.par}
        icon={Timer}
        value={scene.par === null
          ? t.heist.seconds({ time: seconds })
          : t.heist.clock({ time: seconds, par: secondsOf(scene.par) })}
        isAlarming={view.tick > (scene.par ?? Infinity)}
      />
    </div>
  {/snippet}
  {#snippet menu({ isReplay }, { title, level })}
    {#if !props.onwon && !isReplay}
      <Button label={t.heist.editor.copy} icon={PencilRuler} once onclick={() => startDraft(title, level)} />
    {/if}
  {/snippet}
  {#snippet victory({ scene, view }, reaction)}<Victory {scene} {view} {reaction} />{/snippet}
  {#snippet lossActions(session)}
    <Button label={t.heist.rewind} icon={Rewind} tone="teal" onclick={() => rewind(session)} />
  {/snippet}
  {#snippet children(session, about)}
    <Stage {session} {about} />
  {/snippet}
</GameScreen>

<style>
  .readouts {
    display: flex;
    flex: none;
    gap: 10px;
  }
  /* On a phone the title needs the room, so the loot goes above the clock. */
  @media (max-width: 480px) {
    .readouts {
      flex-direction: column;
      gap: 2px;
    }
    .readouts > :global(:not(:only-child)) {
      justify-content: center;
      padding: 1px 3px;
      font-size: min(0.875rem, 3.6vw);
    }
    .isLong :global(.readout svg) {
      display: none;
    }
  }
</style>
