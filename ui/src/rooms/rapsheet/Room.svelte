<!-- @component The player's police file: the poster, rank, records and achievements. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Medal from '@lucide/svelte/icons/medal';
  import Newspaper from '@lucide/svelte/icons/newspaper';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { player } from '~/state/player.svelte';
  import { savePoster } from '~/shared/poster';
  import Poster from '~/shared/Poster.svelte';
  import Achievements from './Achievements.svelte';
  import GameStatistics from './GameStatistics.svelte';
  import Rank from './Rank.svelte';

  const help = [
    { icon: Newspaper, words: t.rapSheet.help.notoriety },
    { icon: Medal, words: t.rapSheet.help.rank },
    { icon: Gavel, words: t.rapSheet.help.achievements },
  ];
</script>

<Screen title={t.shell.rooms.rapsheet.name} {help} scrolls>
  <Loaded isLive load={() => call('jobs.rapSheet')}>
    {#snippet children(sheet)}
      {const wanted = $derived({ ...player.current, bounty: sheet.bounty })}
      <div class="file">
        <div class="poster">
          <Poster {...wanted} />
          <Button label={t.rapSheet.savePoster} icon={Download} onclick={() => savePoster(wanted)} />
        </div>
        <div class="sheets">
          <section class="paper"><Rank {sheet} /></section>
          <section class="paper">
            <h2>{t.rapSheet.statistics}</h2>
            <GameStatistics games={sheet.games} />
          </section>
        </div>
        <section class="paper achievements">
          <h2>{t.rapSheet.achievementsTitle}</h2>
          <Achievements lines={sheet.achievements} />
        </section>
      </div>
    {/snippet}
  </Loaded>
</Screen>

<style>
  .file {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 18px 24px;
    max-width: 72rem;
    margin: 0 auto 6px;
  }
  .poster {
    display: grid;
    flex: 0 1 clamp(220px, 38vmin, 380px);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    margin: 4px 6px;
    rotate: -1.5deg;
  }
  .sheets {
    display: grid;
    flex: 1 1 22rem;
    gap: 18px;
    min-width: 0;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 12px 14px 14px;
  }
  h2 {
    font-size: 1.7rem;
  }
  .achievements {
    width: 100%;
  }
</style>
