<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { localise, t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';
  import skyline from './masthead.svg?inline';

  const { name, portrait } = $derived(player.current);
</script>

<header>
  <img class="skyline" src={skyline} alt="" draggable="false" />
  <button
    class="you"
    aria-label={t.shell.hideout.you({ name: localise(name) })}
    onclick={() => navigation.go({ room: 'alias' })}
  >
    <span class="face"><Portrait svg={portrait} /></span>
    <bdi>{localise(name)}</bdi>
  </button>
  <h1 class="inked">{t.shell.title}</h1>
  <div class="row tools">
    <OpenButton />
    <Button
      label={t.shell.settings.title}
      icon={Settings}
      compact
      onclick={() => navigation.go({ room: 'settings' })}
    />
  </div>
</header>

<style>
  header {
    position: relative;
    display: grid;
    grid-template: 'you title' 1fr 'you tools' auto / auto minmax(0, 1fr);
    gap: 0 clamp(12px, 3vw, 30px);
    padding: 10px 12px 12px;
    border: 4px solid var(--ink);
    isolation: isolate;
  }
  .skyline {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 44% 30%;
  }
  .you {
    --face: clamp(88px, 17vmin, 160px);

    display: grid;
    grid-area: you;
    grid-template-columns: minmax(0, 1fr);
    align-self: center;
    justify-items: center;
    /* The card widens with the text, so that the name wraps between words. */
    width: max(var(--face) + 16px, min(6rem, 42vw));
    padding: 5px 5px 2px;
    border: var(--outline);
    background: var(--paper-light);
    box-shadow: var(--shadow);
    rotate: -3deg;
  }
  .face {
    width: max(var(--face), min(100%, var(--face) * 1.3));
    border: 2px solid var(--ink);
    background: var(--halftone), var(--teal-light);
  }
  bdi {
    padding-block: 2px;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h1 {
    grid-area: title;
    align-self: center;
    justify-self: start;
    color: var(--gold);
    font-size: clamp(56px, 16vmin, 150px);
    --drop: 7px;
    rotate: -4deg;
  }
  .tools {
    grid-area: tools;
    justify-content: end;
  }
  @media (min-width: 600px) {
    header {
      grid-template: 'you title tools' auto / auto minmax(0, 1fr) auto;
      padding-inline: 20px 16px;
    }
    .tools {
      align-self: end;
    }
  }
  @media (max-height: 500px) {
    .you {
      --face: 68px;
    }
  }
</style>
