<!-- @component The timing and sight of one guard, camera or laser. The board stays in view and follows. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HeistCamera, HeistGuard, HeistLaser, HeistWatcher } from '~/bindings';
  import { HEIST_SIGHTS } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import type { Plan } from '../plan';
  import { secondsOf } from '../time';
  import SettingSlider from './SettingSlider.svelte';
  import Looks from './Looks.svelte';

  interface Props {
    session: Session<'blueprint'>;
    plan: Plan;
    watcher: HeistWatcher;
    onclose: () => void;
  }

  const { session, plan, watcher, onclose }: Props = $props();
  const { settings, tools } = t.heist.editor;
  const { kind, index } = $derived(watcher);

  /** How far the sliders go. The rules say what is allowed. */
  const MOST = { ticks: 32 };
  const timing = { max: MOST.ticks, format: (ticks: number) => t.heist.seconds({ time: secondsOf(ticks) }) };

  const guard = $derived(kind === 'guard' ? session.view.guards[index] : undefined);
  const camera = $derived(kind === 'camera' ? session.view.cameras[index] : undefined);
  const laser = $derived(kind === 'laser' ? session.view.lasers[index] : undefined);
  const eye = $derived(guard ?? camera);
  const patrols = $derived(guard !== undefined && guard.stops.length > 1);

  async function change(changes: Partial<HeistGuard & HeistCamera & HeistLaser>) {
    if (guard) await session.send({ do: 'set-guard', index, guard: { ...guard, ...changes } });
    else if (camera) await session.send({ do: 'set-camera', index, camera: { ...camera, ...changes } });
    else if (laser) await session.send({ do: 'set-laser', index, laser: { ...laser, ...changes } });
  }

  function remove() {
    void session.send({ do: 'remove', watcher });
    onclose();
  }
</script>

<Dialog title="{tools[kind].name} {index + 1}" aside {onclose}>
  <div>
    {#if eye}
      {#if !patrols}<Looks {plan} looks={eye.looks} onset={(looks) => change({ looks })} />{/if}
      <SettingSlider
        label={settings.sight}
        value={eye.sight}
        min={HEIST_SIGHTS[0]}
        max={HEIST_SIGHTS[1]}
        onset={(sight) => change({ sight })}
      />
      <SettingSlider
        label={patrols ? settings.rest : settings.pause}
        value={eye.pause}
        min={patrols ? 0 : 1}
        {...timing}
        onset={(pause) => change({ pause })}
      />
    {:else if laser}
      <SettingSlider
        label={settings.on}
        value={laser.on}
        min={1}
        {...timing}
        onset={(on) => change({ on })}
      />
      <SettingSlider
        label={settings.off}
        value={laser.off}
        min={0}
        {...timing}
        onset={(off) => change({ off })}
      />
      <SettingSlider
        label={settings.delay}
        value={laser.delay}
        min={0}
        {...timing}
        onset={(delay) => change({ delay })}
      />
    {/if}
  </div>
  {#snippet actions()}
    <Button label={settings.remove} icon={Trash} tone="red" onclick={remove} />
    <Button label={settings.done} tone="gold" onclick={onclose} />
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 4px;
  }
</style>
