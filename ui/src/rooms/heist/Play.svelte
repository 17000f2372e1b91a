<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Timer from '@lucide/svelte/icons/timer';
  import Button from '~/kit/Button.svelte';
  import Readout from '~/kit/Readout.svelte';
  import { t } from '~/messages';
  import GameScreen from '~/play/GameScreen.svelte';
  import type { Session } from '~/play/session.svelte';
  import type { PlayProps } from '~/shell/rooms';
  import { startDraft } from './editor/start';
  import { game } from './game';
  import { countHaul, countLoot } from './loot';
  import { rewind } from './planner.svelte';
  import Stage from './Stage.svelte';
  import { secondsOf } from './time';

  const props: PlayProps = $props();

  const loss = ({ view: { caught } }: Session<'heist'>) =>
    t.heist.caught[caught?.bumped ? 'bumped' : (caught?.by.kind ?? 'guard')];
</script>

<GameScreen {...props} {game} {loss}>
  {#snippet readouts({ scene, view })}
    {const loot = $derived(countLoot(scene))}
    {#if loot > 0}<span class="loot">
        <Readout label={t.heist.loot} icon={Gem} value="{countHaul(scene, view)}/{loot}" />
      </span>{/if}
    <Readout
      label={scene.par === null ? t.play.time : t.heist.par}
      icon={Timer}
      value={t.heist.clock(secondsOf(view.tick), scene.par === null ? null : secondsOf(scene.par))}
      isAlarming={view.tick > (scene.par ?? Infinity)}
    />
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
  /* On a phone the title needs the room, and the thief's sack tells the same. */
  @media (max-width: 480px) {
    .loot {
      display: none;
    }
  }
</style>
