<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import { links, type Invitation } from '@cantina/shared/protocol/messages.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import HomeAddress from '../hosting/HomeAddress.svelte';
  import { host } from '../hosting/host.svelte.ts';
  import OtherHomes from '../hosting/OtherHomes.svelte';
  import HandOut from '../table/interruptions/HandOut.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import { attempt, notices } from '../ui/notices.svelte.ts';
  import { invitations } from './invitations.svelte.ts';

  const { replaceable = false }: { replaceable?: boolean } = $props();
  const [context, live] = [useTable(), useLive()];
  const { table } = $derived(context.view);
  const invitation = $derived(invitations.get(live.held.table));
  const guests = $derived(presentSeats(table).filter(({ role }) => role !== 'mc'));
  const keep = (fetched: Invitation): unknown => invitations.set(live.held.table, fetched);

  $effect(() => host.watch());

  // A restarted server may have a new address.
  $effect(() => {
    if (live.state.is === 'live') void attempt(async () => keep(await live.api.get('/invite')));
  });

  async function replace(): Promise<void> {
    keep(await live.api.post('/invite'));
    notices.show('The old link and code no longer work. Everyone here keeps their seat.', 'good');
  }
</script>

{#if invitation}
  {const { invite } = $derived(invitation)}
  <HandOut
    addresses={host.status ?? invitation}
    hash={links.join(invite)}
    label="Invitation link"
    advise={!host.status}
    qr
  >
    {#snippet below()}{#if host.status}<OtherHomes status={host.status} />{/if}{/snippet}
    {#snippet children(base)}
      <p class="grow">
        <small class="muted">Or open <b>{base.replace(/^http:\/\/|\/$/g, '')}</b> and type</small>
        <span class="display code">{invite.slice(0, 4)} {invite.slice(4)}</span>
      </p>
    {/snippet}
  </HandOut>
  <p>
    {#if table.settings.door === 'locked'}<b>
        The table is locked, so nobody new can join. Returning players can still ask.
      </b>{/if}
    {guests.length > 0
      ? `Here so far: ${listed(guests.map(({ id }) => seatName(table, id)))}.`
      : 'Nobody has joined yet.'}
  </p>
  {#if host.status}<HomeAddress status={host.status} />{/if}
  {#if replaceable}<button onclick={() => attempt(replace)}>Replace the invitation</button>{/if}
{/if}

<style>
  .grow {
    flex-basis: 9rem;
  }
  .code {
    display: block;
    font-size: 1.6rem;
    white-space: nowrap;
  }
</style>
