<!-- @component Chooses what a stage hands to a later one, among the things that would work. -->
<script lang="ts">
  import type { DraftHandover, DraftStage } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import { t } from '~/messages';
  import { goodsUrl } from '~/shared/jobs/goods';
  import Strip from './Strip.svelte';

  interface Props {
    stage: DraftStage;
    offers: DraftHandover[];
    /** What the verdict says of this stage. */
    trouble?: string;
    ongive: (gives: DraftHandover | null) => unknown;
  }

  const { stage, offers, trouble, ongive }: Props = $props();
  const text = t.maker.stage;
  const { gives, level } = $derived(stage);
  const offered = $derived(offers.find(({ thing, to }) => thing === gives?.thing && to === gives.to));
  /** One that has stopped working is shown too, until something else is chosen. */
  const options = $derived(gives && !offered ? [gives, ...offers] : offers);
  const warning = $derived(trouble ?? (gives && !offered && text.stranded));
</script>

{#if options.length > 0}
  <Strip
    label={text.gives}
    options={[...options, null]}
    value={offered ?? gives}
    nameOf={(gift) => (gift ? t.jobs.things[gift.thing].gives({ stage: gift.to + 1 }) : text.nothing)}
    onchoose={ongive}
    --frame="5.4rem"
  >
    {#snippet picture({ thing })}<img src={goodsUrl(thing)} alt="" draggable="false" />{/snippet}
  </Strip>
{:else}
  <Caption>{text.needs[level.game]}</Caption>
{/if}
{#if warning}<p role="alert">{warning}</p>{/if}

<style>
  p {
    padding: 6px 10px;
    border: var(--outline);
    background: var(--red-dark);
    color: white;
    font-weight: 700;
  }
</style>
