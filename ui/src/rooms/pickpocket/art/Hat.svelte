<!-- @component What a mark wears on their head. -->
<script lang="ts">
  import type { PickpocketMark } from '~/bindings';

  const { mark }: { mark: PickpocketMark } = $props();
</script>

{#if mark === 'banker'}
  <path d="M78 78L70 10q50-12 100 0l-8 68z" fill="#2c2a38" />
  <path d="M76 56q44 9 88 0l-2 22H78z" fill="var(--teal)" stroke-width="4" />
  <path d="M88 18l3 30M100 16l1 14" stroke="#6c6a85" />
  <path d="M46 68q74 20 148 0 2 22-74 24T46 68z" fill="#2c2a38" />
{:else if mark === 'duchess'}
  <path d="M100 56C60 60 26 36 28 6c32-4 68 14 72 50z" fill="var(--teal)" />
  <path d="M104 52C82 40 72 16 84 2c20 8 30 30 20 50z" fill="var(--paper)" stroke-width="4" />
  <path d="M98 55Q62 36 42 16M64 36l-16 0M72 40l-2-18" fill="none" stroke-width="2.5" />
  <path d="M82 70c-4-46 78-54 86-10z" fill="#8b4a9a" />
  <path d="M22 96C40 58 170 42 218 66 180 88 80 84 22 96z" fill="#74427f" />
  <circle cx="104" cy="58" r="12" fill="#f0a3b5" stroke-width="4" />
  <path d="M104 58q5-3 1-6-8 1-6 8 5 6 11 0" fill="none" stroke-width="2.5" />
{:else if mark === 'captain'}
  <path d="M72 68C36 50 62 26 124 20s84 28 44 48z" fill="#fffaf0" />
  <path d="M70 62q50-8 100 0v20H70z" fill="#1f2a44" />
  <path d="M70 80q60-12 116 6-44 14-116-6z" fill="#2c2a38" />
  <path d="M76 72q44-8 88 0" fill="none" stroke="var(--gold)" stroke-width="3" stroke-dasharray="5 4" />
  <circle cx="126" cy="44" r="14" fill="var(--gold)" stroke-width="3.5" />
  <path d="M126 35v17m-5-13h10m-13 7q8 12 16 0" fill="none" stroke-width="2.5" />
{:else}
  <path d="M72 78l10-50q16-12 38 0 22-14 38 0l10 50z" fill="#96784a" />
  <path d="M120 28q-2 14-10 20" fill="none" stroke-width="3" />
  <path d="M76 58q44 10 88 0l4 20H72z" fill="#2c2a38" stroke-width="4" />
  <path d="M34 70q86 14 176 6-26 20-86 16T34 70z" fill="#96784a" />
{/if}
