<!-- @component One dog. If it has moved by the moment ahead it is shown twice, and otherwise as it will be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HeistDogView } from '~/bindings';
  import Piece from '../../Piece.svelte';
  import { isSame, type Plan } from '../../plan';
  import { AT_FIRST, gaitAfter } from './gait';
  import Hound from './Hound.svelte';

  interface Props {
    plan: Plan;
    dog: HeistDogView;
    later?: HeistDogView;
    hasCaught: boolean;
  }

  const { plan, dog, later, hasCaught }: Props = $props();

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
  {#if hasCaught}
    <!-- At his heels, since he would hide it on the square that they share. -->
    <g transform="translate({gait.facesLeft ? 28 : -28} 4)">
      <Hound gait={{ ...gait, pose: 'waking', slope: 0 }} />
    </g>
  {:else}
    <Hound gait={stays ? laterGait : gait} isStretched={(dog.at[0] + dog.at[1]) % 2 === 0} />
  {/if}
</Piece>
{#if later && !stays}
  <Piece name="dog-ahead" square={plan.squareOf(later.at)} isFaint>
    <Hound gait={laterGait} isStretched />
  </Piece>
{/if}
