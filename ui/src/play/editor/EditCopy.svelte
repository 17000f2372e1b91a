<!-- @component Opens a copy of one of the player's own levels in its editor. It may be a stranger's, so one that is not won yet asks first. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import type { LevelCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Confirm from '~/kit/Confirm.svelte';
  import { localise, t } from '~/messages';
  import { startDraft, type EditedGame } from './editors';

  const { game, card }: { game: EditedGame; card: LevelCard } = $props();

  let isAsking = $state(false);

  const run = () => startDraft(game, card.title, card.level);
</script>

<Button
  label={t.editors.copyOf({ title: localise(card.title) })}
  icon={PencilRuler}
  compact
  once
  onclick={() => (card.stars.includes(true) ? run() : (isAsking = true))}
/>

{#if isAsking}
  <Confirm
    question={{ title: t.editors.spoil, line: t.editors.spoilLine, run }}
    onclose={() => (isAsking = false)}
  />
{/if}
