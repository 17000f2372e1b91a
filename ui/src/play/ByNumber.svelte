<!-- @component Opens an endless level by its number, which means the same level on every device. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { GameId } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';
  import { seedOf } from './game';
  import { games as manifests, manifestOf } from './manifest';

  interface Props {
    /** Without one, the player chooses. */
    game?: GameId;
    /** The variety that is chosen at first. */
    variety?: string;
    onclose: () => void;
  }

  let { game, variety, onclose }: Props = $props();
  const text = t.recent;
  const form = $props.id();
  const games = manifests.map(({ id: value }) => ({ value, label: t.shell.rooms[roomOf(value)].name }));
  const difficulties = t.play.difficulties.map((label, index) => ({ value: index + 1, label }));

  let chosen = $state<GameId>('shadow');
  let difficulty = $state(1);
  let typed = $state('');
  const seed = $derived(seedOf(typed));

  const varieties = $derived.by(() => {
    const { varieties, hasOriginalLevels } = manifestOf(game ?? chosen);
    const named = Object.entries(varieties?.() ?? {}).map(([value, { name }]) => ({ value, label: name }));
    return hasOriginalLevels ? [...named, { value: undefined, label: text.original }] : named;
  });
  /** The choice may have been made for another game. */
  const known = $derived((varieties.find(({ value }) => value === variety) ?? varieties[0])?.value);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (seed) navigation.play(game ?? chosen, { from: 'endless', seed, difficulty, variety: known });
  }
</script>

<Dialog title={text.byNumber} {onclose}>
  <form id={form} {onsubmit}>
    <TextField
      label={text.number}
      inputmode="numeric"
      maxlength={24}
      placeholder="123456"
      bind:value={typed}
    />
  </form>
  {#if !game}
    <b>{text.game}</b>
    <Choice label={text.game} options={games} bind:value={chosen} />
  {/if}
  {#if varieties.length > 0}
    <b>{t.play.variety}</b>
    <Choice
      label={t.play.variety}
      options={varieties}
      bind:value={() => known, (value) => (variety = value)}
    />
  {/if}
  <b>{text.difficulty}</b>
  <Choice label={text.difficulty} options={difficulties} bind:value={difficulty} />
  {#snippet actions()}
    <Button label={text.play} icon={Play} type="submit" {form} tone="gold" disabled={!seed} />
  {/snippet}
</Dialog>
