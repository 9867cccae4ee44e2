<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { links, type Addresses, type Share } from '@cantina/shared/protocol/messages.ts';
  import type { Audience } from '@cantina/shared/table/anonymous/outgoing.ts';
  import type { Api } from '../connection/api.ts';
  import type { Tab } from '../routes.ts';
  import HandOut from '../table/interruptions/HandOut.svelte';
  import Choice from '../ui/Choice.svelte';
  import { dateAndTime } from '../ui/dates.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/notices.svelte.ts';

  /** A new link opens on `tab`. */
  const { api, table, tab, audience }: { api: Api; table: Id; tab: Tab; audience: Audience } = $props();
  let shares = $state.raw<Share[]>([]);
  let made = $state.raw<Share & { key: string; addresses: Addresses }>();
  const list = async (): Promise<unknown> => (shares = await api.get('/shares'));
  void attempt(list);

  function kindOf({ anonymous, revealed }: Audience): string {
    if (anonymous) return revealed ? 'With secrets, but no names or chat' : 'No names, chat or secrets';
    return revealed ? 'With names, chat and secrets' : 'With names and chat';
  }

  async function make(): Promise<void> {
    const addresses = await api.get<Addresses>('/addresses');
    made = { addresses, ...(await api.post<Share & { key: string }>('/shares', audience)) };
    await list();
  }
</script>

<Choice
  label={audience.revealed ? 'Make a link with secrets' : 'Make a public link'}
  detail="Read-only, for anyone who has it. It keeps up with the game"
  icon="link"
  onclick={() => attempt(make)}
/>
{#if shares.length > 0}<h3>Links that are out there</h3>{/if}
{#each shares as { id, createdAt, ...kind } (id)}
  <div class="row">
    <p class="grow">
      {kindOf(kind)}
      <small class="muted">{dateAndTime(createdAt)}</small>
    </p>
    <button class="danger" onclick={() => attempt(() => api.fetch('DELETE', `/shares/${id}`).then(list))}>
      Revoke
    </button>
  </div>
{/each}

{#if made}
  <Dialog title="Your replay link" icon="link" onclose={() => (made = undefined)}>
    <p>
      <b>{kindOf(made)}.</b> Copy it now, as it cannot be shown again. It keeps up with the game until you revoke
      it.
    </p>
    <HandOut addresses={made.addresses} hash="{links.shared(table, made.key)}/{tab}" label="Replay link" />
  </Dialog>
{/if}
