<!-- @component A tool, drawn as what it makes. -->
<script lang="ts">
  import { player } from '~/state/player.svelte';
  import Thief from '../art/Thief.svelte';
  import Thing from '../art/Thing.svelte';
  import { isWatcherKind, kindOf } from '../watchers';
  import type { Tool } from './tools';

  const { tool }: { tool: Tool } = $props();
</script>

{#if tool === 'adjust'}
  <path
    d="M-7-15a3.5 3.5 0 0 1 7 0v10q4-3 6 1 5-2 6 2 5-1 5 4v7q0 6-3 9H-3Q-8 11-14 4c-1-5 4-5 7-1z"
    fill="white"
  />
{:else if tool === 'erase'}
  <g transform="rotate(-40)">
    <rect x="-17" y="-9" width="34" height="18" rx="4" fill="#f3c9d0" />
    <path d="M-3-9h16q4 0 4 4V5q0 4-4 4H-3z" fill="var(--night-light)" />
  </g>
{:else if tool === 'wall'}
  <path d="M-18-17h36v34h-36z" fill="var(--night-light)" />
  <path d="M-18-6h36v23h-36z" fill="#1f7469" />
  <path d="M-9-1H9v12H-9z" fill="#a9d6e0" stroke-width="1.5" />
{:else if tool === 'start'}
  <g transform="translate(0 7) scale(0.78)"><Thief portrait={player.current.portrait} /></g>
{:else if isWatcherKind(tool)}
  {const { Icon } = $derived(kindOf(tool))}
  <Icon />
{:else}
  <Thing tile={tool} isUsed={tool === 'exit'} />
{/if}
