<!-- @component All that two fingers can do to the piece in hand, for one finger and the keyboard. -->
<script lang="ts">
  import Backward from '@lucide/svelte/icons/layers-arrow-down';
  import Forward from '@lucide/svelte/icons/layers-arrow-up';
  import Flip from '@lucide/svelte/icons/triangles-centerline-dashed-vertical';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import TurnLeft from '@lucide/svelte/icons/rotate-ccw';
  import TurnRight from '@lucide/svelte/icons/rotate-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { AliasPlace } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import type { Draft } from '../creator/draft.svelte';
  import { changed, type Change } from '../creator/place';

  const GROWTH = 1.12;
  const TURN = 10;

  const { draft }: { draft: Draft } = $props();
  const text = t.alias.gear;

  function step(to: (place: AliasPlace) => AliasPlace) {
    draft.move(to);
    draft.commit();
  }
  const by = (change: Change) => () => step((place) => changed(place, change));
  const flip = () => step((place) => ({ ...place, flipped: !place.flipped, angle: -place.angle }));
</script>

<div role="group" aria-label={text.tools}>
  <Button label={text.smaller} icon={Minus} compact onclick={by({ scale: 1 / GROWTH })} />
  <Button label={text.bigger} icon={Plus} compact onclick={by({ scale: GROWTH })} />
  <Button label={text.turnLeft} icon={TurnLeft} compact onclick={by({ turn: -TURN })} />
  <Button label={text.turnRight} icon={TurnRight} compact onclick={by({ turn: TURN })} />
  <Button label={text.flip} icon={Flip} compact onclick={flip} />
  <Button
    label={text.backward}
    icon={Backward}
    compact
    disabled={draft.chosen === 0}
    onclick={() => draft.reorder(-1)}
  />
  <Button
    label={text.forward}
    icon={Forward}
    compact
    disabled={draft.chosen === draft.layers.length - 1}
    onclick={() => draft.reorder(1)}
  />
  <Button label={text.remove} icon={Trash} compact tone="red" onclick={() => draft.takeOff()} />
</div>

<style>
  div {
    display: flex;
    overflow: auto hidden;
  }
  div :global(button) {
    flex: 1 0 auto;
    min-width: 44px;
    border-width: 2.5px 1.25px;
    border-radius: 0;
    box-shadow: none;
    outline-offset: -5px;
  }
  div :global(button:first-child) {
    border-left-width: 2.5px;
    border-radius: 6px 0 0 6px;
  }
  div :global(button:last-child) {
    border-right-width: 2.5px;
    border-radius: 0 6px 6px 0;
  }
</style>
