<!-- @component What the defuser has in place of a note: the casing, and the clues inside the lid. -->
<script lang="ts">
  import type { BombCasing, LevelInfo } from '~/bindings';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { cue, type Cue } from '~/sound';
  import Clue from '../Clue.svelte';
  import Casing from './Casing.svelte';
  import Envelope from './Envelope.svelte';
  import { hasLampChanged, lessonStep, LESSON_PARTS } from './caption';

  interface Props {
    session: Session<'bomb'>;
    about: LevelInfo;
    casing: BombCasing;
    isClosed: boolean;
    /** The clues that a hint or a loss points to. */
    marked: number[];
  }

  const { session, about, casing, isClosed, marked }: Props = $props();
  const { scene, view } = $derived(session);

  const CHIME: Cue = {
    voices: [880, 1320].map((hertz, step) => ({
      wave: 'sine',
      hertz,
      seconds: 0.3,
      gain: 0.2,
      delay: 0.15 + step * 0.12,
    })),
    buzz: 'bump',
  };

  let box = $state<HTMLElement>();
  let width = $state(0);
  const pointedAt = $derived.by(() => {
    const name = LESSON_PARTS[lessonStep(session, about) ?? -1];
    const part = name && width > 0 ? box?.querySelector<HTMLElement>(`[data-part=${name}]`) : undefined;
    return (
      part && { x: part.offsetLeft + part.offsetWidth * 0.85, y: part.offsetTop + part.offsetHeight * 0.55 }
    );
  });

  $effect(() =>
    session.onUpdate(({ events }) => {
      if (events.some((event) => event.is === 'cut') && hasLampChanged(session.view)) cue(CHIME);
    }),
  );
</script>

{#if !isClosed}
  <div bind:this={box} bind:clientWidth={width}>
    <Casing {casing} lamp={view.lamp} />
    {#if scene.clues.length > 0}
      <section class="paper" data-part="lid">
        <h2>{t.duo.lid}</h2>
        <ul>
          {#each scene.clues as clue, index (index)}
            <li class={{ isSpent: view.spent[index], isMarked: marked.includes(index) }}>
              <Clue {clue} wires={scene.namedWires[index]?.map((wire) => scene.wires[wire]) ?? []} />
            </li>
          {/each}
        </ul>
      </section>
    {/if}
    {#if pointedAt}<GhostFinger path={[pointedAt]} />{/if}
  </div>
{:else if !session.isReplay}
  <Envelope level={about.level} />
{/if}

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap, 8px);
  }
  /* Bare steel, with the scuffs of a nail. */
  section {
    padding: 0.3em 0.6em;
    border-radius: 8px;
    background:
      linear-gradient(
        112deg,
        transparent 71%,
        #ffffffb0 71% 71.5%,
        transparent 71.5% 86%,
        #15131a30 86% 86.4%,
        transparent 86.4% 89%,
        #ffffffb0 89% 89.4%,
        transparent 89.4%
      ),
      #c3cad8;
  }
  h2 {
    color: var(--night);
    font-size: 0.95em;
  }
  li {
    padding-block: var(--clue-padding, 0.16em);
  }
  .isMarked {
    outline: 2px solid var(--ink);
    background: var(--caption);
  }
  .isSpent {
    text-decoration: line-through 2px;
  }
</style>
