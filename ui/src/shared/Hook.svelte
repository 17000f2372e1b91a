<!-- @component One of the Little Museum's hooks, bare or with its prize. It is square, and as wide as its parent. -->
<script lang="ts">
  import type { Prize } from '~/bindings';
  import empty from './hooks/empty.svg?inline';
  import filled from './hooks/filled.svg?inline';
  import { prizeUrl } from './prizes';

  const { prize }: { prize?: Prize } = $props();
</script>

<span>
  <img src={prize ? filled : empty} alt="" draggable="false" />
  {#if prize}<img class="prize" src={prizeUrl(prize)} alt="" draggable="false" data-prize={prize} />{/if}
</span>

<style>
  span {
    position: relative;
    display: block;
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
  }
  .prize {
    position: absolute;
    top: 16%;
    left: 13%;
    width: 74%;
  }
</style>
