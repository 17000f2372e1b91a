<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HeistAlarmRound, HeistCell, HeistGuard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import type { SettingsProps } from '../kind';
  import Round from './Round.svelte';

  const { plan, draft, index, onset, onerrand }: SettingsProps = $props();
  const guard = $derived(draft.guards[index]);
  const words = t.heist.editor.settings.alarmRound;

  const set = (settings: HeistGuard) => onset({ kind: 'guard', settings });

  /** `changed` is the guard once the round has its new stop. */
  function addStop({ stops, pause }: HeistAlarmRound, changed: (round: HeistAlarmRound) => HeistGuard) {
    const longer = (stroke: HeistCell[]) => ({ stops: [...stops, ...stroke.slice(-1)], looks: [], pause });
    onerrand({
      name: 'stop',
      editOf: (stroke) => ({
        do: 'set',
        index,
        watcher: { kind: 'guard', settings: changed(longer(stroke)) },
      }),
    });
  }

  const drawAlarmRound = () =>
    onerrand({ name: 'alarmRound', editOf: (stroke) => ({ do: 'alarm-round', index, stroke }) });
</script>

{#if guard}
  {const { alarm } = $derived(guard)}
  <Round
    {plan}
    round={guard}
    onset={set}
    onaddstop={() => addStop(guard, (round) => ({ ...guard, ...round }))}
  />
  {#if alarm || draft.watch.alarms.length > 0}
    <section aria-label={words.title}>
      <header>
        <b class="title" aria-hidden="true">{words.title}</b>
        {#if alarm}
          <Button
            label={words.remove}
            icon={Trash}
            compact
            onclick={() => set({ ...guard, alarm: undefined })}
          />
        {/if}
        <Button label={words.draw} icon={Pencil} tone="teal" compact onclick={drawAlarmRound} />
      </header>
      {#if alarm}
        <Round
          {plan}
          round={alarm}
          onset={(alarm) => set({ ...guard, alarm })}
          onaddstop={() => addStop(alarm, (alarm) => ({ ...guard, alarm }))}
        />
      {:else}
        <p>{words.none}</p>
      {/if}
    </section>
  {/if}
{/if}

<style>
  section {
    display: grid;
    gap: 4px;
    margin-top: 10px;
    padding-top: 10px;
    border-top: 3px dashed var(--red);
  }
  header {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  b {
    flex: 1;
    color: var(--red-dark);
    font-size: 1.25rem;
  }
</style>
