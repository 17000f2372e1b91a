<!-- @component Takes a copy of a winning build to the workshop, as a showpiece. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';

  const { run, compact }: { run: string; compact?: boolean } = $props();

  const accept = async () => navigation.go({ room: 'forgery', id: await call('forgery.makeShowpiece', run) });
</script>

<Button label={t.forgery.showpiece.invite} icon={Sparkles} tone="teal" {compact} once onclick={accept} />
