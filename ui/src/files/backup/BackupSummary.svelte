<!-- @component A backup, drawn as a crate with its packing label. -->
<script lang="ts">
  import type { PendingDocument } from '~/bindings';
  import Loaded from '~/kit/Loaded.svelte';
  import { list, t } from '~/messages';
  import { call } from '~/platform';
  import crate from './crate.svg';

  const { pending }: { pending: PendingDocument } = $props();
</script>

<Loaded load={() => call('backup.describe', pending.ticket)}>
  {#snippet children({ madeAt, players, wins, designs })}
    <figure>
      <img src={crate} alt="" />
      <figcaption>
        <span class="title">{list(players, 'narrow')}</span>
        <span>{t.backup.holds({ wins, designs })}</span>
        <span>{t.common.moment({ at: madeAt })}</span>
      </figcaption>
    </figure>
  {/snippet}
</Loaded>

<style>
  figure {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  img {
    width: 96px;
  }
  figcaption {
    display: grid;
    flex: 1 1 9rem;
    padding: 6px 10px;
    border: var(--outline);
    background: var(--caption);
    overflow-wrap: anywhere;
    text-align: start;
    rotate: 1deg;
  }
  .title {
    font-size: 1.4rem;
  }
</style>
