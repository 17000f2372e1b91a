<!-- @component Work that had changed on two sides, and where its other version is. -->
<script lang="ts">
  import type { KeptTwice, WorkKind } from '~/bindings';
  import { localise, t } from '~/messages';

  const { list }: { list: KeptTwice[] } = $props();
  const text = t.backup.report;
  const otherVersion: Partial<Record<WorkKind, string>> = text.otherVersion;
</script>

<ul>
  {#each list as { kind, title, isOtherDeleted }, index (index)}
    <li>
      <b><bdi>{localise(title)}</bdi></b><br />{(!isOtherDeleted && otherVersion[kind]) ||
        text.otherIsDeleted}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 6px 0;
    border-top: 2px dashed var(--paper-dark);
    overflow-wrap: anywhere;
  }
</style>
