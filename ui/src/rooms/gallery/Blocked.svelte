<!-- @component The players whom the account has blocked. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import Face from '~/play/online/Face.svelte';

  const { onchange, onclose }: { onchange: () => void; onclose: () => void } = $props();
  const text = t.gallery.block;
</script>

<Dialog title={text.list} {onclose}>
  <Loaded load={() => call('gallery.blocked')}>
    {#snippet children(players, reload)}
      {#each players as player, index (index)}
        <div>
          <Face {player} />
          <bdi class="title">{localise(player.name)}</bdi>
          <Button
            label={text.lift}
            aria-label={text.liftOne({ name: localise(player.name) })}
            once
            onclick={() =>
              call('gallery.block', { player: player.id, isBlocked: false }).then(reload).then(onchange)}
          />
        </div>
      {:else}
        <p>{text.none}</p>
      {/each}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  bdi {
    flex: 1;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
</style>
