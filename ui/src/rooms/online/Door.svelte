<!-- @component Joining a server. It makes no request until the player sends the form. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { untrack } from 'svelte';
  import type { ServerLink, WayIn } from '~/bindings';
  import ScanButton from '~/files/share/ScanButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Confirm from '~/kit/Confirm.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import Screen from '~/kit/Screen.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { localise, t } from '~/messages';
  import { CommandError, call, messageOf } from '~/platform';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { player } from '~/state/player.svelte';
  import { account } from './account.svelte';
  import cover from './cover.svg?inline';
  import { deviceName, hostingServer } from './device';

  interface Props {
    link: ServerLink | undefined;
    /** For a player who has an account already. */
    isReturning: boolean;
    onjoined: (isNew: boolean) => void;
  }

  const { link, isReturning, onjoined }: Props = $props();
  const text = t.online.door;
  const ways = (['new', 'code', 'phrase'] as const).map((value) => ({ value, label: text.ways[value].name }));

  let address = $state(account.formerServer ?? hostingServer() ?? '');
  let way = $state<WayIn['way']>(untrack(() => (isReturning ? 'code' : 'new')));
  const secrets = $state({ new: '', code: '', phrase: '' });
  let asksInvitation = $state(false);
  let isKnocking = $state(false);
  let isAsking = $state(false);
  let refusal = $state<{ way: WayIn['way']; why: string }>();
  const needsAlias = $derived(way === 'new' && !player.current.portrait);
  const why = $derived(refusal?.way === way ? refusal.why : undefined);

  function take({ server, to, value }: ServerLink) {
    address = server;
    if (to === 'device') [way, secrets.code] = ['code', value];
    if (to === 'join' && value) [way, secrets.new, asksInvitation] = ['new', value, true];
  }
  untrack(() => link && take(link));

  /** Builds this screen anew from a link, so that the link outlasts a visit to the alias creator. */
  async function follow(typed: string) {
    await call('online.link', typed);
    navigation.replace({ ...navigation.route, id: typed });
  }

  function oninput(event: Event & { currentTarget: HTMLInputElement }) {
    const { value } = event.currentTarget;
    const isPaste = event instanceof InputEvent && event.inputType === 'insertFromPaste';
    // What cannot be read stays as it is, and is refused with its cause when it is sent.
    if (isPaste && value.includes('#')) follow(value).catch(() => undefined);
  }

  async function makeAlias() {
    if (address !== link?.server) await follow(address).catch(() => undefined);
    navigation.go({ room: 'alias', view: 'invited' });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (needsAlias) return makeAlias();
    // A link can fill in this form with a stranger's code, and a merge cannot be undone.
    isAsking = way !== 'new' && player.current.portrait !== null;
    if (!isAsking) await knock();
  }

  async function knock() {
    if (isKnocking) return;
    [isAsking, isKnocking, refusal] = [false, true, undefined];
    try {
      take(await call('online.link', address));
      // A host may let a crew's invitation open the server too.
      const crewCode = way === 'new' && link?.to === 'crew' && link.server === address ? link.value : '';
      const by = { way, secret: secrets[way] || crewCode };
      const status = await call('online.join', { server: address, by, deviceName: deviceName() });
      cue(cues.win);
      onjoined(by.way === 'new');
      online.status = status;
    } catch (error) {
      cue(cues.refuse);
      refusal = { way, why: messageOf(error) };
      asksInvitation ||= way === 'new' && error instanceof CommandError && error.code === 'forbidden';
    }
    isKnocking = false;
  }
</script>

<Screen title={t.shell.rooms.online.name} scrolls>
  <div class="door">
    <div class={['paper art', { isKnocking }]}>
      <img src={cover} alt="" draggable="false" />
      <p class="title bubble">{why ? text.refused : text.ways[way].ask}</p>
      {#if isKnocking}<span class="title inked knock" role="status">{text.knock}</span>{/if}
    </div>
    <form class="paper" {onsubmit}>
      <Choice label={text.way} options={ways} bind:value={way} />
      <p>{text.ways[way].line}</p>
      <div class="address">
        <TextField
          label={text.address}
          placeholder={text.example}
          inputmode="url"
          autocapitalize="off"
          {oninput}
          bind:value={address}
        />
        <ScanButton onscan={follow} />
      </div>
      {#if way !== 'new' || asksInvitation}
        <TextField
          label={text.ways[way].field}
          autocapitalize={way === 'phrase' ? 'off' : 'characters'}
          maxlength={300}
          bind:value={secrets[way]}
        />
      {/if}
      {#if why}
        <p class="why" role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{why}</p>
      {/if}
      <div class="go">
        {#if way === 'new'}<Portrait svg={player.current.portrait} size="var(--touch)" framed />{/if}
        <Button
          label={needsAlias
            ? t.shell.invitation.title
            : way === 'new'
              ? text.join({ name: localise(player.current.name) })
              : text.signIn}
          icon={DoorOpen}
          tone="gold"
          type="submit"
          disabled={!needsAlias && (!address.trim() || (way !== 'new' && !secrets[way].trim()))}
        />
      </div>
      {#if way === 'new'}<p class="small">{text.privacy}</p>{/if}
    </form>
  </div>
</Screen>
{#if isAsking}
  <Confirm
    question={{ title: text.isMine, line: text.ownOnly, run: knock }}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .door {
    display: grid;
    grid-template: minmax(8.5rem, 1fr) auto / minmax(0, 1fr);
    gap: 14px;
    max-width: 36rem;
    min-height: 100%;
    margin: 0 auto;
    padding-bottom: 6px;
  }
  .art {
    position: relative;
    overflow: hidden;
    rotate: -0.6deg;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 42%;
  }
  .isKnocking img {
    animation: knock 500ms infinite;
  }
  .bubble {
    position: absolute;
    top: 8px;
    left: 8px;
    max-width: 80%;
    padding: 5px 14px;
    border: var(--outline);
    border-radius: 20px 20px 0;
    background: white;
    font-size: 1.3rem;
    rotate: -3deg;
  }
  .knock {
    position: absolute;
    right: 12px;
    bottom: 10px;
    color: var(--gold);
    font-size: 2.2rem;
    rotate: -8deg;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 10px;
    padding: 12px 14px;
  }
  form :global([role='group'] button) {
    flex: 1 1 auto;
    padding-inline: 8px;
    font-size: 1.1rem;
  }
  .address,
  .go {
    display: flex;
    align-items: end;
    gap: 10px;
  }
  .go :global(button) {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .why {
    color: var(--red-dark);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .small {
    color: var(--faded-ink);
    font-size: 0.85rem;
  }
  @media (orientation: landscape) and (min-width: 640px) {
    .door {
      grid-template: auto / minmax(0, 2fr) minmax(0, 3fr);
      max-width: 64rem;
    }
  }
  @keyframes knock {
    10%,
    40% {
      scale: 1.03;
    }
    25%,
    55% {
      scale: 1;
    }
  }
</style>
