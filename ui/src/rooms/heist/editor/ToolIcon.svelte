<!-- @component A tool, drawn as what it makes. -->
<script lang="ts">
  import type { HeistLook } from '~/bindings';
  import { player } from '~/state/player.svelte';
  import Partner from '../art/Partner.svelte';
  import Post from '../art/Post.svelte';
  import { PLAIN_LOOK, SETTINGS } from '../art/settings';
  import Thief from '../art/Thief.svelte';
  import Thing from '../art/Thing.svelte';
  import { isWatcherKind, kindOf } from '../watchers';
  import type { Tool } from './tools';

  const { tool, look = PLAIN_LOOK }: { tool: Tool; look?: HeistLook } = $props();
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
  {const { Art, colours } = $derived(SETTINGS[look.setting])}
  <g transform="scale(0.9)">
    <path d="M-20-10h40v30h-40z" fill={colours.face} stroke="none" />
    <Art part="face" />
    <path d="M-20-19h40v9h-40z" fill={colours.trim} />
    <path d="M-20-10v30h40v-30" fill="none" />
  </g>
{:else if tool === 'start'}
  <g transform="translate(0 7) scale(0.78)"><Thief portrait={player.current.portrait} /></g>
{:else if tool === 'partner'}
  <g transform="translate(0 7) scale(0.78)"><Partner /></g>
{:else if tool === 'post'}
  <Post />
{:else if isWatcherKind(tool)}
  {const { Icon } = $derived(kindOf(tool))}
  <Icon />
{:else}
  <Thing tile={tool} {look} isUsed={tool === 'exit'} />
{/if}
