<!-- @component The draft's name, size and coins. -->
<script lang="ts">
  import { HEIST_SIDES } from '~/bindings/constants';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import type { Plan } from '../plan';
  import SettingSlider from './SettingSlider.svelte';

  interface Props {
    session: Session<'blueprint'>;
    plan: Plan;
    name: string;
    onrename: (name: string) => void;
    onclose: () => void;
  }

  const { session, plan, name, onrename, onclose }: Props = $props();
  const { settings } = t.heist.editor;

  const [SHORTEST, LONGEST] = HEIST_SIDES;
  /** The side's slider has room to be exact, and offers twice as much once it is near its end. */
  const reachOf = (side: number) => (side < 30 ? 32 : side < 60 ? 64 : LONGEST);
  const MOST_COINS = 9;

  let typed = $derived(name);
  const { columns, rows, isTurned } = $derived(plan);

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
    max={MOST_COINS}
    onset={(coins) => session.send({ do: 'coins', coins })}
  />
  <SettingSlider
    label={settings.width}
    value={columns}
    min={SHORTEST}
    max={reachOf(columns)}
    onset={(across) => resize(across, rows)}
  />
  <SettingSlider
    label={settings.height}
    value={rows}
    min={SHORTEST}
    max={reachOf(rows)}
    onset={(down) => resize(columns, down)}
  />
  {#snippet actions()}<Button label={settings.done} tone="gold" onclick={close} />{/snippet}
</Dialog>
