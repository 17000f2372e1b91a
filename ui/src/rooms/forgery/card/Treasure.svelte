<!-- @component A figure that has been won, in a burst of gold. -->
<script lang="ts">
  import type { ShadowDesign, ShadowMaterial } from '~/bindings';
  import DesignStill from '../DesignStill.svelte';

  const { design, isGlass }: { design: ShadowDesign; isGlass: boolean } = $props();

  /** The rules' glass is pure red, green and blue, which would glare. */
  const SOFTER: Record<string, ShadowMaterial> = {
    '#ff0000': '#e5483f',
    '#00ff00': '#43b95f',
    '#0000ff': '#3f7fe8',
  };
  const soften = (group: ShadowDesign['blocks'][number]) => ({
    ...group,
    material: SOFTER[group.material] ?? group.material,
  });
</script>

<span><DesignStill design={isGlass ? { ...design, blocks: design.blocks.map(soften) } : design} /></span>

<style>
  span {
    display: block;
    padding: 3%;
    background:
      radial-gradient(circle, var(--paper-light) 20%, transparent 70%),
      repeating-conic-gradient(var(--caption) 0 12deg, var(--gold) 0 24deg);
  }
</style>
