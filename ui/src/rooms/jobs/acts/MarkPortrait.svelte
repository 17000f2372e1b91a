<!-- @component Whoever is being robbed, in an oval frame. -->
<script lang="ts">
  import type { PickpocketMark } from '~/bindings';
  import Mark from './Mark.svelte';

  const { mark, x, y }: { mark: PickpocketMark | null; x: number; y: number } = $props();
  const id = $props.id();
</script>

{#if mark}
  <g transform="translate({x} {y})">
    <ellipse rx="22" ry="26" fill="var(--gold)" />
    <ellipse rx="17.5" ry="21.5" fill="var(--teal-light)" stroke-width="1.5" />
    <clipPath {id}><ellipse rx="17" ry="21" /></clipPath>
    <g clip-path="url(#{id})"><g transform="translate(0 60) scale(0.36)"><Mark {mark} /></g></g>
  </g>
{/if}
