<!-- @component The faint print of a circuit board. It has no long tracks, which could pass for wires. -->
<script lang="ts">
  const { scale }: { scale: number } = $props();
  const id = $props.id();
</script>

<pattern {id} width="190" height="170" patternUnits="userSpaceOnUse" patternTransform="scale({scale})">
  <g fill="none" stroke="var(--teal)" stroke-width="2" opacity="0.42">
    <path d="M18 22h44v24H18zM26 16v6m9-6v6m9-6v6m9-6v6M26 46v6m9-6v6m9-6v6m9-6v6" />
    <path d="M122 104h30v30h-30zM116 111h6m-6 8h6m-6 8h6m30-16h6m-6 8h6m-6 8h6" />
    <path d="M104 30h20l12 12h24M28 104v18l14 14h22M78 78h8m0-4h20v8H86zm20 4h8" />
    {#each [[100, 30], [164, 42], [28, 100], [68, 136], [170, 78], [96, 156]] as [cx, cy] (cx)}
      <circle {cx} {cy} r="4" />
    {/each}
  </g>
</pattern>
<rect width="100%" height="100%" fill="url(#{id})" />
