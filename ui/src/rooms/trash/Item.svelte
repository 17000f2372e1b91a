<!-- @component One deleted thing, with an evidence tag that says what it is. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { TrashCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import BlueprintPicture from '~/play/blueprints/BlueprintPicture.svelte';
  import LevelPreview from '~/play/LevelPreview.svelte';
  import { manifestOf } from '~/play/manifest';
  import street from '~/shared/street.svg';
  import Reputation from '~/shared/Reputation.svelte';

  const { card, onrestore }: { card: TrashCard; onrestore: () => unknown } = $props();
  const { kind, title, picture, deletedAt } = $derived(card);
  const { Thumbnail } = manifestOf('shadow');
</script>

<article class="paper">
  <div class={['picture', picture.of]} aria-hidden="true">
    {#if picture.of === 'face'}
      <Portrait svg={picture.portrait} />
    {:else if picture.of === 'build'}
      <Thumbnail design={picture.thumbnail} />
    {:else if picture.of === 'level'}
      <LevelPreview game={picture.game} preview={picture.preview} />
    {:else if picture.of === 'blueprint'}
      <BlueprintPicture subject={picture.subject} preview={picture.preview} />
    {:else}
      <img src={street} alt="" />
    {/if}
  </div>
  <span class="title tag">{t.trash.kinds[kind]}</span>
  <div class="words">
    <div>
      <bdi class="title">{localise(title)}</bdi>
      {#if picture.of === 'face' && picture.reputation}<Reputation of={picture.reputation} />{/if}
    </div>
    <small>{t.common.moment({ at: deletedAt })}</small>
    <Button
      label={t.trash.bringBack}
      aria-label={t.trash.restore({ title: localise(title) })}
      icon={Undo}
      tone="gold"
      once
      onclick={onrestore}
    />
  </div>
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template-columns: min(9rem, 38%) minmax(0, 1fr);
    height: 100%;
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-right: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  .face {
    background: var(--halftone), var(--teal-light);
  }
  .picture > :global(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: cover;
  }
  .build > :global(*) {
    padding: 22px 10px 10px;
  }
  .tag {
    position: absolute;
    top: -8px;
    left: -6px;
    padding: 2px 8px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    rotate: -3deg;
  }
  .words {
    display: grid;
    grid-template-rows: auto 1fr auto;
    justify-items: start;
    gap: 4px;
    padding: 12px;
  }
  bdi {
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
</style>
