<!-- @component Marks what has changed since the last visit, in its parent's top right corner. -->
<script lang="ts">
  import { t } from '~/messages';
</script>

<span class="title">{t.museum.isNew}</span>

<style>
  span {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    padding: 0.15em 0.45em 0.1em 0.35em;
    border: 2px solid var(--ink);
    border-radius: 0.6em;
    background: var(--gold);
    box-shadow: 2px 2px 0 var(--ink);
    color: var(--ink);
    font-size: calc(18 * var(--unit));
    white-space: nowrap;
    rotate: 10deg;
    animation: slap 300ms 1s cubic-bezier(0.2, 1.6, 0.5, 1) backwards;
    pointer-events: none;
  }
  @keyframes slap {
    from {
      scale: 0;
    }
  }
</style>
