<script lang="ts">
  import { onDestroy } from 'svelte';
  import { hold, letGo, sitIn, type HeldSeat } from '../../connection/keyring.ts';
  import { Live } from '../../connection/live.svelte.ts';
  import { gameFor } from '../../rulesets/registry.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import LiveTable from './LiveTable.svelte';

  const { held }: { held: HeldSeat } = $props();
  // svelte-ignore state_referenced_locally
  const live = new Live(held);
  onDestroy(() => live.close());
  sitIn(live.held);

  const tableName = $derived(live.view?.table.name);
  const seat = $derived(live.view?.table.seats[live.held.seat]);
  let knocked = $state(false);

  $effect(() => {
    if (tableName && seat) hold({ ...live.held, tableName, name: seat.name, role: seat.role });
  });
  $effect(() => {
    if (live.state.is === 'knocking') knocked = true;
  });

  function forget(): void {
    letGo(live.held);
    location.replace('#/');
  }
</script>

<svelte:head><title>{tableName ?? held.tableName} · Cantina</title></svelte:head>

{#if live.state.is === 'ended'}
  {const turnedAway = $derived(knocked && !live.view)}
  <Message
    title={turnedAway ? 'Not this time' : 'This seat is gone'}
    text={turnedAway
      ? 'The MC did not let you in. Talk to them, then open the invitation again.'
      : live.state.message}
  >
    <!-- Never automatic: a server started on the wrong data folder must not cost anyone their key. -->
    <button onclick={forget}>Take it off my list</button>
  </Message>
{:else if live.view}
  {const view = live.view}
  <Lazy load={() => gameFor(view.table.ruleset).screens()}>
    {#snippet children(screens)}<LiveTable {live} {screens} first={view} />{/snippet}
  </Lazy>
{:else if live.state.is === 'knocking'}
  <Message
    title="Knock, knock"
    text="The MC can see that you are here, {held.name}. Wait for them to let you in."
  />
{:else if live.state.is === 'offline'}
  <Message
    title="Looking for the table…"
    text="Cantina is not answering yet. This page keeps trying by itself."
  />
{/if}
