<!-- @component The ways that a guard or camera faces in turn. Each turns at a tap. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { HeistFacing } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { FACINGS, type Plan } from '../plan';
  import { ARROWS } from './arrows';

  const { plan, looks, onset }: { plan: Plan; looks: HeistFacing[]; onset: (looks: HeistFacing[]) => void } =
    $props();
  const { settings } = t.heist.editor;

  const turned = (facing: HeistFacing, eighths: number) =>
    FACINGS[(FACINGS.indexOf(facing) + eighths) % FACINGS.length] ?? facing;
</script>

<b>{settings.looks}</b>
<div class="row" role="group" aria-label={settings.looks}>
  {#each looks as facing, index (index)}
    {const eighth = $derived(plan.degreesOf(facing) / 45)}
    <Button
      label={settings.look({ number: index + 1, eighth })}
      icon={ARROWS[eighth]}
      tone="teal"
      compact
      onclick={() => onset(looks.with(index, turned(facing, 1)))}
    />
  {/each}
  <span>
    <Button
      label={settings.fewerLooks}
      icon={Minus}
      compact
      disabled={looks.length < 2}
      onclick={() => onset(looks.slice(0, -1))}
    />
    <Button
      label={settings.moreLooks}
      icon={Plus}
      compact
      onclick={() => onset([...looks, turned(looks.at(-1) ?? 'S', 2)])}
    />
  </span>
</div>

<style>
  /* Four looks and both their buttons fit one row of a small phone. */
  div,
  span {
    --touch: 44px;
    display: flex;
    gap: 5px;
  }
</style>
