<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { links, type Addresses, type Share } from '@cantina/shared/protocol/messages.ts';
  import type { Api } from '../connection/api.ts';
  import HandOut from '../table/interruptions/HandOut.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/notices.svelte.ts';

  const { api, table }: { api: Api; table: Id } = $props();
  let shares = $state.raw<Share[]>([]);
  let made = $state.raw<{ key: string; addresses: Addresses }>();
  const list = async (): Promise<unknown> => (shares = await api.get('/shares'));
  void attempt(list);

  async function make(revealed: boolean): Promise<void> {
    const addresses = await api.get<Addresses>('/addresses');
    made = { addresses, ...(await api.post<{ key: string }>('/shares', { revealed })) };
    await list();
  }
</script>

<h3>A read-only link, for anyone. It never shows private chat or notes</h3>
<div class="wrap tight">
  <button class="grow" onclick={() => attempt(() => make(false))}>Make a public link</button>
  <button class="grow" onclick={() => attempt(() => make(true))}>Make one with secrets</button>
</div>
{#each shares as { id, revealed, createdAt } (id)}
  <div class="row">
    <p class="grow">
      {revealed ? 'With secrets' : 'Public'}
      <small class="muted">
        {new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
      </small>
    </p>
    <button class="danger" onclick={() => attempt(() => api.fetch('DELETE', `/shares/${id}`).then(list))}>
      Revoke
    </button>
  </div>
{/each}

{#if made}
  <Dialog title="Your replay link" icon="link" onclose={() => (made = undefined)}>
    <p>Copy it now, as it cannot be shown again. It keeps up with the game until you revoke it.</p>
    <HandOut addresses={made.addresses} hash={links.shared(table, made.key)} label="Replay link" />
  </Dialog>
{/if}

<style>
  .wrap button {
    flex-basis: 11rem;
  }
</style>
