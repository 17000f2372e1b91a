<!-- @component The player's stars, wins and fastest run in each game. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { GameRecord } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import Assisted from '~/play/Assisted.svelte';
  import { formatTime } from '~/play/clock';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';
  import { manifestOf } from '~/play/manifest';

  const { games }: { games: GameRecord[] } = $props();
</script>

<ul>
  {#each games as { game, stars, starsInAll, wins, fastest } (game)}
    {const room = $derived(roomOf(game))}
    <li>
      <img src={manifestOf(game).cover} alt="" draggable="false" />
      <div>
        <h3>{t.shell.rooms[room].name}</h3>
        <p>
          <b aria-hidden="true">
            <Stars stars={[true]} size={17} />
            {t.rapSheet.outOf({ count: stars, of: starsInAll })}
          </b>
          <span class="unseen">{t.shell.stars({ won: stars, of: starsInAll })}</span>
          · {t.rapSheet.wins({ wins })}
        </p>
        {#if fastest}<small>
            {t.rapSheet.fastest({ time: formatTime(fastest.millis, true), title: localise(fastest.title) })}
            {#if fastest.assisted}<Assisted />{/if}
          </small>{/if}
      </div>
      {#if fastest}
        <Button
          label={t.rapSheet.watch({ room: t.shell.rooms[room].name })}
          icon={Eye}
          compact
          onclick={() => navigation.go({ room, play: { to: 'watch', run: fastest.run } })}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 10px 24px;
    container-type: inline-size;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  img {
    flex: none;
    width: calc(var(--touch) * 1.4);
    aspect-ratio: 1;
    border: var(--outline);
    object-fit: cover;
  }
  div {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  h3 {
    font-size: 1.3rem;
  }
  /* Large text goes under the picture and the button. */
  @container (width < 14rem) {
    li {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    div {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
