<!-- @component Invites a newcomer who came by a link to make an alias. It shows nothing to anyone else. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Portrait from '~/kit/Portrait.svelte';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import { guest } from '~/state/guest.svelte';
  import { navigation } from '~/state/navigation.svelte';

  /** A `brief` one takes a single line. */
  const { brief = false }: { brief?: boolean } = $props();
  const text = t.shell.invitation;

  function accept() {
    cue(cues.press);
    navigation.go({ room: 'alias', view: 'invited' });
  }
</script>

{#if guest.isPlaying}
  <button class="paper" onclick={accept}>
    <Portrait svg={null} size="calc(var(--touch) * {brief ? 0.7 : 0.85})" framed />
    <span>
      <span class="title">{text.title}</span>
      {#if !brief}{text.line}{/if}
    </span>
    <ArrowRight strokeWidth={2.6} aria-hidden="true" />
  </button>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    padding: 4px 10px;
    background: var(--teal-light);
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: start;
  }
  button > span {
    flex: 1;
  }
  .title {
    display: block;
    font-size: 1.3rem;
  }
</style>
