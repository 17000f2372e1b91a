<!-- @component The player's designs. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import PenTool from '@lucide/svelte/icons/pen-line';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { DesignCard } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { freeName } from '~/kit/names';
  import { notices } from '~/kit/notices.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { details, localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import TrashButton from '~/shared/TrashButton.svelte';
  import DesignTile from '../DesignTile.svelte';
  import { workshopHelp } from '../game';

  const FIRST_SIDE = 8;
  /** Odd, so that a mirrored shape can come to a point. */
  const SKETCH_SIDE = 7;
  const text = t.forgery.workshop;
  let renaming = $state.raw<DesignCard>();

  const open = (id: string) => navigation.go({ room: 'forgery', id });

  async function create(designs: DesignCard[]) {
    const name = freeName(designs, text.newName);
    open(await call('forgery.create', { name, size: [FIRST_SIDE, FIRST_SIDE, FIRST_SIDE] }));
  }

  async function sketch(designs: DesignCard[]) {
    const name = freeName(designs, t.forgery.sketch.newName);
    open(await call('forgery.create', { name, size: [SKETCH_SIDE, SKETCH_SIDE, SKETCH_SIDE], sketch: true }));
  }

  async function remove({ id, name }: DesignCard, reload: () => void) {
    await call('forgery.delete', id).then(reload);
    notices.undoable(text.deleted({ name: localise(name) }), () => call('forgery.restore', id).then(reload));
  }
</script>

<Screen title={text.title} help={workshopHelp} scrolls>
  {#snippet tools()}
    <TrashButton compact />
    <OpenButton />
  {/snippet}
  <Loaded isLive load={() => call('forgery.designs')}>
    {#snippet children(designs, reload)}
      {#snippet fresh()}<Button
          label={text.create}
          icon={Plus}
          tone="gold"
          once
          onclick={() => create(designs)}
        /><Button
          label={t.forgery.sketch.create}
          icon={PenTool}
          once
          onclick={() => sketch(designs)}
        />{/snippet}
      {#if designs.length === 0}
        <Message title={text.emptyTitle} text={text.empty}>{@render fresh()}</Message>
      {:else}
        <div class="row">{@render fresh()}</div>
        <ul>
          {#each designs as design (design.id)}
            {const { id, name, kind, blocks, size, thumbnail, walls } = $derived(design)}
            <li>
              <DesignTile
                design={thumbnail}
                {walls}
                {name}
                label={text.open({ name: localise(name), blocks })}
                onclick={() => open(id)}
              >
                {details(kind === 'free' ? t.forgery.count({ blocks }) : text.kinds[kind], size.join('×'))}
              </DesignTile>
              <div class="row">
                <Button
                  label={text.renameOne({ name: localise(name) })}
                  icon={Pencil}
                  compact
                  onclick={() => (renaming = design)}
                />
                <Button
                  label={t.play.duplicate({ name: localise(name) })}
                  icon={Copy}
                  once
                  compact
                  onclick={() =>
                    call('forgery.duplicate', { id, name: t.play.copyName({ name }) }).then(reload)}
                />
                <Button
                  label={text.delete({ name: localise(name) })}
                  icon={Trash}
                  once
                  compact
                  onclick={() => remove(design, reload)}
                />
              </div>
            </li>
          {/each}
        </ul>
      {/if}
      {#if renaming}
        {const { id, name } = $derived(renaming)}
        <RenameDialog
          {name}
          onrename={(name) => call('forgery.rename', { id, name }).then(reload)}
          onclose={() => (renaming = undefined)}
        />
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(10.2rem, 17vw)), 1fr));
    gap: 22px 16px;
    padding: 18px 4px;
  }
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 10px;
  }
  li .row {
    gap: 8px;
  }
</style>
