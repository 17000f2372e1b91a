<!-- @component One dog. If it has moved by the moment ahead it is shown twice, and otherwise as it will be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HeistDogView } from '~/bindings';
  import Piece from '../../Piece.svelte';
  import { isSame, type Plan } from '../../plan';
  import { AT_FIRST, gaitAfter } from './gait';
  import Hound from './Hound.svelte';

  const { plan, dog, later }: { plan: Plan; dog: HeistDogView; later?: HeistDogView } = $props();

  let gait = $state.raw(AT_FIRST);
  let before = untrack(() => dog);
  $effect.pre(() => {
    gait = gaitAfter(
      untrack(() => gait),
      plan,
      before,
      dog,
    );
    before = dog;
  });

  const laterGait = $derived(later ? gaitAfter(gait, plan, dog, later) : gait);
  const stays = $derived(!later || isSame(later.at, dog.at));
</script>

<Piece name="dog" square={plan.squareOf(dog.at)}>
  <Hound gait={stays ? laterGait : gait} isStretched={(dog.at[0] + dog.at[1]) % 2 === 0} />
</Piece>
{#if later && !stays}
  <Piece name="dog-ahead" square={plan.squareOf(later.at)} isFaint>
    <Hound gait={laterGait} isStretched />
  </Piece>
{/if}
