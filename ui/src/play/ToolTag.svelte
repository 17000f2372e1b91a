<!-- @component The tool that was brought to this stage, and what it is doing. -->
<script lang="ts">
  import type { JobTool } from '~/bindings';
  import { t } from '~/messages';
  import { toolUrl } from './stage';

  const { tool }: { tool: JobTool } = $props();
  const { name, effect } = $derived(t.tools[tool]);
</script>

<p class="in-play"><img src={toolUrl(tool)} alt={name} />{effect}</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    margin: -4px auto 4px;
    padding: 0 10px 0 4px;
    border: 2px solid var(--ink);
    border-radius: 4px 14px 14px 4px;
    background: var(--teal-light);
    color: var(--ink);
    font-size: min(0.85rem, 4vmin);
    font-weight: 700;
  }
  img {
    width: 1.9em;
    margin-block: -0.2em;
  }
</style>
