<!-- @component Every choice of one part, each shown on the player's own figure. -->
<script lang="ts">
  import Portrait from '~/kit/Portrait.svelte';
  import { t } from '~/messages';
  import { PARTS, drawFigure, type Part } from '~/shared/figure';
  import { isFigure, type Draft } from '../creator/draft.svelte';
  import Option from './Option.svelte';
  import Tiles from './Tiles.svelte';

  const { draft, part }: { draft: Draft; part: Part } = $props();
  const text = t.alias.tabs;
  const group = $props.id();
  const isOptional = $derived(part === 'beard' || part === 'glasses');
  const hasFigure = $derived(draft.layers.some(isFigure));
  // As text, which stays equal while only this part changes, so that a pick draws no preview again.
  const rest = $derived(JSON.stringify({ ...draft.look, [part]: null }));
</script>

<Tiles label={text.parts[part]}>
  {#each isOptional ? [null, ...PARTS[part]] : PARTS[part] as name (name)}
    {const svg = $derived(drawFigure({ ...JSON.parse(rest), [part]: name }))}
    <Option
      {group}
      label={name ? text.part({ kind: text.parts[part], number: PARTS[part].indexOf(name) + 1 }) : text.none}
      checked={hasFigure && draft.look[part] === name}
      onpick={() => draft.restyle({ [part]: name })}
    >
      <div class={part}><Portrait {svg} /></div>
    </Option>
  {/each}
</Tiles>

<style>
  div {
    width: 100%;
  }
  div:not(.head) {
    scale: 1.9;
    transform-origin: 66% 62%;
  }
  div.beard {
    scale: 1.6;
    transform-origin: 64% 78%;
  }
</style>
