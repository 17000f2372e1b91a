<!-- @component Opens the maker on a copy of an attempt's job. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { editorRoute } from '~/state/rooms';

  const { attempt }: { attempt: string } = $props();

  async function copy() {
    navigation.go(editorRoute('job', await call('maker.copy', attempt)));
  }
</script>

<Button label={t.jobs.editCopy} icon={PencilRuler} compact once onclick={copy} />
