<!-- @component A winning run's score and time. -->
<script lang="ts">
  import { t } from '~/messages';
  import { formatTime } from './clock';
  import { formatMeasure, type GameInfo } from './game';

  const { game, measure, millis }: { game: GameInfo; measure: number; millis: number } = $props();
</script>

<dl>
  <div>
    <dt>{game.measure.label()}</dt>
    <dd class="title">{formatMeasure(game, measure)}</dd>
  </div>
  {#if !game.measure.isTime}
    <div>
      <dt>{t.play.time}</dt>
      <dd class="title">{formatTime(millis, true)}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 22px;
    margin: 0;
  }
  dt {
    color: var(--faded-ink);
    font-weight: 700;
  }
  dd {
    margin: 0;
    font-size: var(--figure, min(2.1rem, 12vw));
  }
  @media (max-height: 500px) {
    dd {
      font-size: var(--figure, 1.5rem);
    }
  }
</style>
