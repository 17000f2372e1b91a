<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Timer from '@lucide/svelte/icons/timer';
  import Button from '~/kit/Button.svelte';
  import Readout from '~/kit/Readout.svelte';
  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { PlayProps } from '~/state/rooms';
  import { describeCapture } from './capture';
  import { startDraft } from './editor/start';
  import { game } from './game';
  import { rewind } from './planner.svelte';
  import Stage from './Stage.svelte';
  import { clockSeconds, secondsOf } from './time';

  const props: PlayProps = $props();
</script>

<GameScreen {...props} {game} loss={({ view }) => describeCapture(view)}>
  {#snippet readouts({ scene, view, isOver })}
    {const loot = $derived(scene.loot.length)}
    {#if loot > 0}<span class="loot">
        <Readout label={t.heist.loot} icon={Gem} value="{view.haul}/{loot}" />
      </span>{/if}
    {const seconds = $derived(clockSeconds(view.tick, scene.par, isOver))}
    <span class={{ isLong: !Number.isInteger(seconds) }}>
      <Readout
        label={scene.par === null ? t.play.time : t.heist.par}
        icon={Timer}
        value={scene.par === null
          ? t.heist.seconds({ time: seconds })
          : t.heist.clock({ time: seconds, par: secondsOf(scene.par) })}
        isAlarming={view.tick > (scene.par ?? Infinity)}
      />
    </span>
  {/snippet}
  {#snippet menu({ isReplay }, { title, level })}
    {#if !props.onwon && !isReplay}
      <Button label={t.heist.editor.copy} icon={PencilRuler} once onclick={() => startDraft(title, level)} />
    {/if}
  {/snippet}
  {#snippet lossActions(session)}
    <Button label={t.heist.rewind} icon={Rewind} tone="teal" onclick={() => rewind(session)} />
  {/snippet}
  {#snippet children(session, about)}<Stage {session} {about} />{/snippet}
</GameScreen>

<style>
  span {
    display: flex;
  }
  /* On a phone the title needs the room. The thief's sack tells of the loot. */
  @media (max-width: 480px) {
    .loot,
    .isLong :global(svg) {
      display: none;
    }
  }
</style>
