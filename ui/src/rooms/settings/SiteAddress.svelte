<!-- @component The address of the site that shared links lead to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Site } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call, messageOf } from '~/platform';

  /** `isWanted` brings it into view, for a player who came to set it. */
  const { stored, isWanted }: { stored: Site; isWanted: boolean } = $props();
  const text = t.shell.settings.site;
  const statusId = $props.id();
  let site = $state.raw(untrack(() => stored));
  let typed = $state(untrack(() => stored.chosen ?? ''));
  let failure = $state<string>();
  const inUse = $derived(site.chosen ?? site.builtIn);

  async function save() {
    const sent = typed;
    try {
      site = await call('settings.setSite', sent);
      failure = undefined;
      if (typed === sent) typed = site.chosen ?? '';
    } catch (error) {
      failure = messageOf(error);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void save();
  }

  function reveal(form: HTMLElement) {
    if (isWanted) form.scrollIntoView({ block: 'center' });
  }
</script>

<form {onsubmit} {@attach reveal}>
  <TextField
    label={text.address}
    bind:value={typed}
    placeholder={site.builtIn ?? 'https://example.org/caper/'}
    inputmode="url"
    autocapitalize="off"
    aria-invalid={!!failure}
    aria-describedby={statusId}
    onchange={save}
  />
  <Button label={t.shell.save} type="submit" />
</form>
<p id={statusId} class={{ failure }} role="status">
  {failure ?? (inUse ? text.inUse({ site: inUse }) : text.none)}
</p>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px;
  }
  form :global(label) {
    flex-basis: 10rem;
  }
  p {
    color: var(--faded-ink);
    overflow-wrap: anywhere;
  }
  .failure {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
