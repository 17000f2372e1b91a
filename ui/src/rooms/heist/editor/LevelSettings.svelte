<!-- @component The draft's name, coins, size and look. -->
<script lang="ts">
  import { HEIST_PRIZES, HEIST_SETTINGS, HEIST_SIDES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { prizeUrl } from '~/shared/prizes';
  import Ink from '../art/Ink.svelte';
  import type { Plan } from '../plan';
  import { LARGEST_SETTING } from './settings';
  import SettingSlider from './SettingSlider.svelte';
  import ToolIcon from './ToolIcon.svelte';

  interface Props {
    session: Session<'blueprint'>;
    plan: Plan;
    name: string;
    onrename: (name: string) => void;
    onclose: () => void;
  }

  const { session, plan, name, onrename, onclose }: Props = $props();
  const { settings, places } = t.heist.editor;

  const [SHORTEST, LONGEST] = HEIST_SIDES;

  let typed = $derived(name);
  const { columns, rows, isTurned } = $derived(plan);
  const { look } = $derived(session.view);

  /** Takes the size as it is seen on the screen. */
  function resize(across: number, down: number) {
    const [width, height] = isTurned ? [down, across] : [across, down];
    return session.send({ do: 'resize', width, height });
  }

  function close() {
    if (typed !== name) onrename(typed);
    onclose();
  }
</script>

<Dialog title={settings.title} onclose={close}>
  <TextField label={settings.name} bind:value={typed} />
  <SettingSlider
    label={settings.coins}
    value={session.view.coins}
    min={0}
    max={LARGEST_SETTING}
    reach={9}
    onset={(coins) => session.send({ do: 'coins', coins })}
  />
  <SettingSlider
    label={settings.width}
    value={columns}
    min={SHORTEST}
    max={LONGEST}
    reach={32}
    onset={(across) => resize(across, rows)}
  />
  <SettingSlider
    label={settings.height}
    value={rows}
    min={SHORTEST}
    max={LONGEST}
    reach={32}
    onset={(down) => resize(columns, down)}
  />
  <PictureChoice
    label={settings.place}
    options={HEIST_SETTINGS}
    value={look.setting}
    nameOf={(setting) => places[setting]}
    isNamed
    onset={(setting) => session.send({ do: 'look', look: { ...look, setting } })}
  >
    {#snippet picture(setting)}<Ink><ToolIcon tool="wall" look={{ ...look, setting }} /></Ink>{/snippet}
  </PictureChoice>
  <PictureChoice
    label={settings.prize}
    options={HEIST_PRIZES}
    value={look.prize}
    nameOf={(prize) => t.jobs.prizes[prize]}
    onset={(prize) => session.send({ do: 'look', look: { ...look, prize } })}
  >
    {#snippet picture(prize)}<img src={prizeUrl(prize)} alt="" />{/snippet}
  </PictureChoice>
  {#snippet actions()}<Button label={settings.done} tone="gold" onclick={close} />{/snippet}
</Dialog>

<style>
  img {
    width: 100%;
  }
</style>
