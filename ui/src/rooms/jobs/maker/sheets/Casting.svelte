<!-- @component Chooses one of a panel's two figures, and their mood. The first speaks. -->
<script lang="ts">
  import type { Prize, StoryActor, StoryMood, StoryRole } from '~/bindings';
  import { JOB_MOODS, JOB_ROLES } from '~/bindings/constants';
  import Portrait from '~/kit/Portrait.svelte';
  import { t } from '~/messages';
  import { drawCharacter } from '~/shared/cast';
  import { goodsUrl } from '~/shared/jobs/goods';
  import { prizeUrl } from '~/shared/prizes';
  import { player } from '~/state/player.svelte';
  import Thief from '../../figures/Thief.svelte';
  import { SPEAKING } from '../../figures/poses';
  import Strip from './Strip.svelte';

  interface Props {
    label: string;
    cast: StoryActor[];
    seat: number;
    prize: Prize;
    oncast: (cast: StoryActor[]) => unknown;
  }

  const { label, cast, seat, prize, oncast }: Props = $props();
  const text = t.maker.panel;
  const actor = $derived(cast[seat]);

  function nameOf(role: StoryRole | null): string {
    if (role === null) return seat === 0 ? text.narrator : text.nobody;
    if (role === 'prize') return t.maker.prize;
    return role === 'you' || role === 'decoy' ? t.jobs[role] : t.jobs.cast[role];
  }

  function choose(role: StoryRole | null) {
    if (role === null) oncast(cast.slice(0, seat));
    // Whoever is in the panel already changes places, which is how the other one comes to speak.
    else if (actor && cast.some((other) => other.role === role)) oncast(cast.toReversed());
    else oncast(cast.toSpliced(seat, 1, { role, mood: actor?.mood ?? 'calm' }));
  }
</script>

{#snippet face(role: StoryRole, mood: StoryMood)}
  {#if role === 'prize' || role === 'decoy'}
    <img src={role === 'prize' ? prizeUrl(prize) : goodsUrl(role)} alt="" draggable="false" />
  {:else}
    <Portrait svg={role === 'you' ? player.current.portrait : drawCharacter(role, mood)} />
  {/if}
{/snippet}

<Strip
  {label}
  isBare
  options={[...JOB_ROLES.filter((role) => actor || role !== cast[0]?.role), null]}
  value={actor?.role ?? null}
  {nameOf}
  onchoose={choose}
>
  {#snippet picture(role)}{@render face(role, 'calm')}{/snippet}
</Strip>
{#if actor && actor.role !== 'prize' && actor.role !== 'decoy'}
  {const role = $derived(actor.role)}
  <Strip
    label={text.mood}
    isBare
    options={JOB_MOODS}
    value={actor.mood}
    nameOf={(mood) => t.maker.moods[mood]}
    onchoose={(mood) => oncast(cast.with(seat, { role, mood }))}
  >
    {#snippet picture(mood)}
      {#if role === 'you'}
        <!-- A drawn alias has one face, so the pose must show the mood. -->
        <svg viewBox="-100 -230 200 150">
          <Thief pose={SPEAKING[mood]} {mood} />
        </svg>
      {:else}
        {@render face(role, mood)}
      {/if}
    {/snippet}
  </Strip>
{/if}
