<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="Value">
  import type { LucideIcon } from '@lucide/svelte';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; icon?: LucideIcon }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each options as option (option.value)}
    <Button
      label={option.label}
      icon={option.icon}
      pressed={option.value === value}
      onclick={() => (value = option.value)}
    />
  {/each}
</div>
