<!-- @component The streets of this pocket: a slab for each second, a signpost at each corner, and the mark's hand at the end. -->
<script lang="ts">
  import CornerUpRight from '@lucide/svelte/icons/corner-up-right';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Hand from '@lucide/svelte/icons/hand';
  import type { PickpocketForks, PickpocketStreet } from '~/bindings';
  import { t } from '~/messages';

  const { forks, street }: { forks: PickpocketForks; street: PickpocketStreet } = $props();

  const share = (millis: number) => `${(100 * millis) / forks.millis}%`;
  const end = $derived(Math.ceil((forks.millis - street.millis) / 1000));
  const corner = $derived(Math.ceil((street.millisToCorner ?? 0) / 1000));
  const { route } = t.pickpocket;
</script>

<div
  class="pavement"
  role="img"
  aria-label={corner ? route.corner({ corner, end }) : route.straight({ end })}
>
  <div class="slabs" style:background-size="{share(1000)} 100%">
    {#each forks.corners as at (at)}
      <span class={['post', { isPassed: at <= street.millis }]} style:left={share(at)}>
        <CornerUpRight size="0.9em" strokeWidth={3.4} />
      </span>
    {/each}
    <div class="walk" style:translate={share(street.millis)}>
      <span class="feet"><Footprints size="0.9em" strokeWidth={2.8} /></span>
    </div>
  </div>
  <span class="title end"><Hand size="1em" strokeWidth={2.8} />{end}</span>
</div>

<style>
  .pavement {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: end;
    padding-left: 0.8em;
    background: linear-gradient(var(--ink), var(--ink)) bottom / 100% 1.1em no-repeat;
    font-size: calc(0.41 * var(--touch));
  }
  .slabs {
    position: relative;
    flex: 1;
    height: calc(1.1em - 3px);
    background-image: linear-gradient(to left, var(--ink) 2px, var(--paper) 0);
  }
  .walk {
    height: 100%;
    will-change: translate;
  }
  .post,
  .feet {
    position: absolute;
    display: flex;
    padding: 2px;
    border: 2px solid var(--ink);
    translate: -50% 0;
  }
  .post {
    bottom: 0;
    border-radius: 4px;
    background: var(--caption);
  }
  .isPassed {
    opacity: 0.35;
  }
  .feet {
    bottom: 0;
    border-radius: 50%;
    background: var(--gold);
  }
  .end {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 2.9em;
    height: 1.6em;
    border: solid var(--ink);
    border-width: 3px 0 0 3px;
    background: var(--red-dark);
    color: var(--paper-light);
  }
</style>
