<!-- @component The settings of one of a guard's two rounds. -->
<script lang="ts" generics="Round extends HeistAlarmRound">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { HeistAlarmRound } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import EyeSettings from '../../editor/EyeSettings.svelte';
  import type { Plan } from '../../plan';

  interface Props {
    plan: Plan;
    round: Round;
    onset: (round: Round) => Promise<void>;
    onaddstop: () => void;
  }

  const { plan, round, onset, onaddstop }: Props = $props();
  const { stops } = $derived(round);
  const { settings } = t.heist.editor;
</script>

<EyeSettings {plan} eye={round} patrols={stops.length > 1} {onset} />
<div>
  <b>{settings.stops({ count: stops.length })}</b>
  <Button
    label={settings.fewerStops}
    icon={Minus}
    compact
    disabled={stops.length <= 2}
    onclick={() => onset({ ...round, stops: stops.slice(0, -1) })}
  />
  <Button label={settings.moreStops} icon={Plus} compact onclick={onaddstop} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 6px;
  }
</style>
