<!-- @component A day, as a leaf from a calendar. `--leaf` sets its width. -->
<script lang="ts">
  import { t } from '~/messages';
  import { noonOn } from './date';

  const { date }: { date: string } = $props();
  const noon = $derived(noonOn(date));
</script>

<span class="title leaf" aria-hidden="true">
  <span>{t.jobs.month({ date: noon.getTime() })}</span>{noon.getDate()}
</span>

<style>
  .leaf {
    --width: var(--leaf, calc(var(--touch) * 4 / 3));
    display: grid;
    flex: none;
    width: var(--width);
    border: var(--outline);
    background: var(--paper-light);
    color: var(--ink);
    font-size: calc(var(--width) * 0.66);
    text-align: center;
    rotate: -4deg;
  }
  .leaf span {
    padding: 2px;
    background: var(--night);
    color: var(--paper-light);
    font-size: 0.43em;
  }
</style>
