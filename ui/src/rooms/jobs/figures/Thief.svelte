<!-- @component The player's alias as a whole figure. A strong mood shows on its face, if that is made of parts. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { FACES } from '~/shared/cast';
  import { portraitWith } from '~/shared/expression';
  import { player } from '~/state/player.svelte';
  import Figure from './Figure.svelte';

  const { mood = 'calm', ...rest }: Omit<ComponentProps<typeof Figure>, 'who' | 'portrait'> = $props();
  const face = $derived(mood === 'calm' || mood === 'sly' ? undefined : FACES[mood]);

  let changed = $state<string>();
  $effect(() => {
    let isWanted = true;
    changed = undefined;
    if (face) void portraitWith(face).then((svg) => isWanted && (changed = svg));
    return () => (isWanted = false);
  });
</script>

<Figure who="you" portrait={changed ?? player.current.portrait} {mood} {...rest} />
