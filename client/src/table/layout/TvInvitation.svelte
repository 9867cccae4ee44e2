<script lang="ts">
  import { links, type Addresses, type Invitation } from '@cantina/shared/protocol/messages.ts';
  import { Api, lobby, ownAddress } from '../../connection/api.ts';
  import { heldSeats } from '../../connection/keyring.ts';
  import { reachOf } from '../../connection/reach.ts';
  import Qr from '../../ui/Qr.svelte';
  import { recall, remember } from '../../ui/storage.ts';
  import { useLive, useTable } from '../context.svelte.ts';

  const [context, live] = [useTable(), useLive()];
  const { table } = live.held;
  const memory = `invitation.${table}`;
  const checkMs = 60_000;
  let invitation = $state.raw<Invitation>();

  /** A watcher is never told the invitation. It is shown where this browser is also the MC's, or came in by it. */
  async function entitled(): Promise<Invitation | undefined> {
    const mc = heldSeats(table).find(({ role }) => role === 'mc');
    if (mc) return Api.of(table, mc.key).get<Invitation>('/invite');
    const invite = recall(memory, '');
    if (!invite) return undefined;
    await lobby.get(`/invites/${invite}`).catch((problem) => {
      if (problem?.code === 'no-invite') remember(memory, undefined);
      throw problem;
    });
    return { invite, ...(await live.api.get<Addresses>('/addresses')) };
  }

  // Replacing the invitation leaves nothing in the log, so it is looked up again now and then.
  $effect(() => {
    if (live.state.is !== 'live') return undefined;
    const check = async (): Promise<unknown> => (invitation = await entitled().catch(() => undefined));
    const timer = setInterval(check, checkMs);
    void check();
    return () => clearInterval(timer);
  });
</script>

{#if invitation && context.view.table.settings.door !== 'locked'}
  <div class="stack centred tight">
    <Qr link={reachOf(invitation, ownAddress()).base + links.join(invitation.invite)} />
    <small>Scan to join</small>
  </div>
{/if}
