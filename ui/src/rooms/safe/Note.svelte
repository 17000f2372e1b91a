<!-- @component The first number, on the note that was lifted earlier in a job. It is pinned beside the dial. -->
<script lang="ts">
  import { t } from '~/messages';

  const { number }: { number: number } = $props();
</script>

<svg viewBox="0 0 80 84" role="img" aria-label={t.safe.note.label({ number })}>
  <path d="M8 12l9 4 9-5 10 5 9-5 10 5 9-5 11 3v50L59 80H8z" fill="var(--ink)" transform="translate(3 3)" />
  <path d="M8 12l9 4 9-5 10 5 9-5 10 5 9-5 11 3v50L59 80H8z" fill="var(--paper-light)" stroke-width="3" />
  <path d="M75 64H59v16z" fill="var(--paper-dark)" stroke-width="2.5" />
  <circle cx="41" cy="11" r="6" fill="var(--teal)" stroke-width="2.5" />
  <text x="41" y="33" font-size="14" font-weight="700">{t.safe.note.first}</text>
  <text class="title" x="39" y="68" font-size="40">{number}</text>
</svg>

<style>
  svg {
    position: absolute;
    top: -3cqmin;
    left: max(-5cqmin, 50cqw - 70cqmin);
    z-index: 1;
    width: 27cqmin;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 0;
    rotate: -9deg;
    pointer-events: none;
  }
  text {
    fill: var(--ink);
    text-anchor: middle;
  }
</style>
