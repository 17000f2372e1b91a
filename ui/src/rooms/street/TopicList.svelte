<!-- @component The tank as text, for keyboards and screen readers. -->
<script lang="ts">
  import type { TankBin } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Message from '~/kit/Message.svelte';
  import { t } from '~/messages';
  import { BIN_ICONS } from './icons';
  import Row from './Row.svelte';
  import { BINS, factsOf, move, type Topic } from './topic';

  interface Props {
    topics: Topic[];
    isSearching: boolean;
    onopen: (topic: Topic) => void;
    onbin: (bin: TankBin) => void;
    onchange: () => void;
  }

  const { topics, isSearching, onopen, onbin, onchange }: Props = $props();
</script>

<section class="paper" aria-label={t.street.tools.list} tabindex="-1" {@attach (list) => list.focus()}>
  <div>
    {#each BINS as bin (bin)}
      <Button label={t.street.bins[bin].list} icon={BIN_ICONS[bin]} onclick={() => onbin(bin)} />
    {/each}
  </div>
  {#if topics.length === 0}
    <Message title={t.street.empty.title} text={isSearching ? t.street.search.none : t.street.empty.text} />
  {:else}
    <ol>
      {#each topics as topic (topic.topic)}
        <Row
          named={topic}
          heat={topic.heat}
          facts={factsOf(topic.origin, topic)}
          onclick={() => onopen(topic)}
        >
          {#each topic.talk ? [] : BINS as bin (bin)}
            <Button
              label={t.street.bins[bin].act({ title: topic.title })}
              icon={BIN_ICONS[bin]}
              compact
              onclick={() => move(topic, { from: null, to: bin }, onchange)}
            />
          {/each}
        </Row>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 12px;
    padding: 10px;
    overflow: hidden auto;
  }
  div {
    display: flex;
    justify-content: center;
    gap: 10px;
  }
  div :global(button) {
    gap: 4px;
    padding-inline: min(14px, 2.5vw);
    font-size: min(1.25rem, 5.4vw);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    align-content: start;
    gap: 6px;
  }
</style>
