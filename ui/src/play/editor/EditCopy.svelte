<!-- @component Opens a copy of one of the player's own levels in its editor. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import type { LevelCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { localise, t } from '~/messages';
  import { startDraft, type EditedGame } from './editors';

  const { game, card }: { game: EditedGame; card: LevelCard } = $props();
</script>

<Button
  label={t.editors.copyOf({ title: localise(card.title) })}
  icon={PencilRuler}
  compact
  once
  onclick={() => startDraft(game, card.title, card.level)}
/>
