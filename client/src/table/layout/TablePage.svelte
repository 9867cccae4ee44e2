<script lang="ts">
  import { onDestroy } from 'svelte';
  import { links } from '@cantina/shared/protocol/messages.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { hold, invitationTo, sitIn, type HeldSeat } from '../../connection/keyring.ts';
  import { Live } from '../../connection/live.svelte.ts';
  import SeatEnded from '../../home/SeatEnded.svelte';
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
  const name = $derived(live.view ? seatName(live.view.table, live.held.seat) : held.name);

  $effect(() => {
    if (tableName && seat) hold({ ...live.held, tableName, name, role: seat.role, waiting: undefined });
  });
</script>

<svelte:head><title>{tableName ?? held.tableName} · Cantina</title></svelte:head>

{#if live.state.is === 'ended'}
  <SeatEnded
    held={{ ...held, waiting: live.view ? undefined : held.waiting }}
    code={live.state.code}
    message={live.state.message}
  />
{:else if live.view}
  {const view = live.view}
  <Lazy load={() => gameFor(view.table.ruleset).screens()}>
    {#snippet children(screens)}<LiveTable {live} {screens} first={view} />{/snippet}
  </Lazy>
{:else if live.state.is === 'knocking'}
  <Message
    title="Knock, knock"
    text="Wait here, {name}. Once the MC is at the table and lets you in, this page opens by itself."
  >
    {const invite = invitationTo(live.held.table)}
    {#if invite}<a class="button" href={links.join(invite)}>
        I am not {name}
      </a>{/if}
  </Message>
{:else if live.state.is === 'offline'}
  <Message
    title="Looking for the table…"
    text="Cantina is not answering yet. This page keeps trying by itself."
  />
{/if}
