<!-- @component The museum's roof, with the player's face in the gable and their name under it. -->
<script lang="ts">
  import { portraitUrl } from '~/kit/portrait';
  import { localise, t } from '~/messages';
  import { player } from '~/state/player.svelte';
  import { placeAt } from './art';
  import Layers from './Layers.svelte';
  import { ROOF, ROOFTOP, type Plan } from './plan';

  const { plan }: { plan: Plan } = $props();
  const frieze = $derived(plan.latest ? t.museum.thanks : t.museum.needs);
</script>

<div data-part style:aspect-ratio={ROOF.width / ROOF.height} style:--unit="{100 / ROOF.width}cqw">
  <Layers scenery={ROOFTOP} {plan} />
  <img
    src={portraitUrl(player.current.portrait)}
    alt=""
    draggable="false"
    style={placeAt([361, 38, 78, 78])}
  />
  <p class="title" data-label style={placeAt([66, 128, 668, 34])}>
    {frieze({ name: localise(player.current.name) })}
  </p>
</div>

<style>
  div {
    position: relative;
    grid-column: 1 / -1;
    container-type: inline-size;
  }
  p {
    overflow: hidden;
    background: var(--paper-light);
    color: var(--ink);
    font-size: calc(31 * var(--unit));
    line-height: 1.12;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
