<!-- @component The stamp on a run that took a move from a hint. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { t } from '~/messages';
</script>

<span><Lightbulb size="1.2em" strokeWidth={2.6} aria-hidden="true" />{t.play.assisted}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    padding: 1px 6px 1px 3px;
    border: 2px solid;
    background: var(--paper-light);
    color: var(--teal-dark);
    font-size: 0.75rem;
    font-weight: 700;
    text-transform: uppercase;
    vertical-align: middle;
    rotate: -2deg;
  }
</style>
