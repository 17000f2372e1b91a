<!-- @component An alias's rank and stars, which tell it from another of the same name. -->
<script lang="ts">
  import type { Reputation } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';

  const { of }: { of: Reputation } = $props();
</script>

<small>
  <span>{t.common.rank({ rank: of.rank })}</span>
  <span aria-hidden="true"><Stars stars={[true]} size={15} />{of.stars}</span>
  <span class="unseen">{t.rapSheet.stars({ stars: of.stars })}</span>
</small>

<style>
  small {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    font-weight: 700;
  }
  [aria-hidden] {
    display: flex;
    align-items: center;
    gap: 2px;
  }
</style>
