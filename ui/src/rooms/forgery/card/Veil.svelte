<!-- @component An uncut block of these proportions, under a dust sheet in a spotlight. -->
<script lang="ts">
  const { width, height }: { width: number; height: number } = $props();

  const CLOTHS = ['#2a9d8f', '#8d6bb8', '#5f8fd0', '#c9788f'];
  const HEM = 49;

  const half = $derived(Math.min(8 + 1.7 * width, 23));
  const top = $derived(Math.max(30 - 3 * height, 6));
  const fold = $derived((half + 4) / 2);
  const drop = $derived(HEM - top);
  const cloth = $derived(
    `M${-half - 4} ${HEM}Q${-half} ${HEM - 10} ${-half} ${top + 5}Q${-half / 2} ${top + 4} 0 ${top}
     Q${half / 2} ${top + 4} ${half} ${top + 5}Q${half} ${HEM - 10} ${half + 4} ${HEM}` +
      `q${-fold / 2} 5 ${-fold} 0`.repeat(4) +
      'z',
  );
</script>

<svg viewBox="-40 0 80 60" aria-hidden="true">
  <path d="M-12-30h24L38 56h-76z" fill="var(--paper)" opacity="0.2" />
  <g stroke="var(--ink)" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
    <path d="M-29 48h58v6h-58zM-25 54h50v30h-50z" fill="var(--paper-dark)" />
    <path d={cloth} fill={CLOTHS[(width + height) % CLOTHS.length]} />
    <path
      d="M{half} {top + 5}Q{half} {HEM - 10} {half + 4} {HEM}q{-fold / 2} 5 {-fold} 0z"
      fill="var(--ink)"
      stroke="none"
      opacity="0.25"
    />
    <path
      d="M{-half} {top + 5}q3 {drop / 2} {half - fold} {drop - 5}M{half} {top + 5}q-3 {drop / 2} {fold -
        half} {drop - 5}"
      fill="none"
      stroke-width="0.9"
    />
    <g transform="translate(0 {(top + HEM) / 2 + 1})" fill="none">
      <path d="M-4-4c0-6 9-6 8 0-1 3-4 2-4 6m0 5v.1" stroke-width="5" />
      <path d="M-4-4c0-6 9-6 8 0-1 3-4 2-4 6m0 5v.1" stroke-width="2.6" stroke="var(--paper-light)" />
    </g>
  </g>
</svg>
