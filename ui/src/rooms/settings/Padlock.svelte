<!-- @component A padlock, shut or sprung. -->
<script lang="ts">
  const { isShut }: { isShut: boolean } = $props();
</script>

<svg viewBox="0 0 64 80" aria-hidden="true">
  <g class={['shackle', { isShut }]} fill="none">
    <path d="M18 46V24a14 14 0 0 1 28 0v8" stroke-width="12" />
    <path d="M18 46V24a14 14 0 0 1 28 0v8" stroke="#b9c0cf" stroke-width="6" />
  </g>
  <rect x="9" y="40" width="52" height="38" rx="6" fill="var(--ink)" stroke="none" />
  <rect x="6" y="37" width="52" height="38" rx="6" fill={isShut ? 'var(--teal)' : 'var(--paper-dark)'} />
  <path d="M32 47a5 5 0 0 1 2.5 9.3L36 66h-8l1.5-9.7A5 5 0 0 1 32 47z" fill="var(--ink)" stroke="none" />
  <path d="M12 44v10" stroke="white" />
</svg>

<style>
  svg {
    flex: none;
    width: calc(var(--touch) * 1.2);
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .shackle {
    translate: 0 -6px;
  }
  .isShut {
    translate: 0 5px;
  }
</style>
