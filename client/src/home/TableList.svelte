<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { TableSummary } from '@cantina/shared/protocol/messages.ts';
  import { Api, lobby } from '../connection/api.ts';
  import { heldSeats } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import { attempt } from '../ui/notices.svelte.ts';
  import { enter } from './enter.ts';
  import TableRow from './TableRow.svelte';

  const { isHost }: { isHost: boolean } = $props();
  const held = heldSeats();
  let stored = $state.raw<TableSummary[]>([]);
  const others = $derived(
    stored.filter(({ id }) => !held.some(({ table, role }) => table === id && role === 'mc')),
  );

  $effect(() => {
    if (isHost) void attempt(async () => (stored = await lobby.get<TableSummary[]>('/host/tables')));
  });

  const day = (time: number | string): string =>
    new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

  async function openAsMc(table: Id): Promise<void> {
    await enter({ table, ...(await lobby.post<{ key: string }>(`/host/tables/${table}/keys`)) });
  }
</script>

{#if held.length + others.length > 0}
  <section class="panel stack tight">
    <h2>Your tables</h2>
    {#each held as { table, seat, key, tableName, name, role, openedAt, waiting } (table + seat)}
      {const who = $derived(
        role === 'mc' ? 'You are the MC' : `${waiting ? 'Asked to join as' : 'As'} ${name}`,
      )}
      <TableRow
        {table}
        name={tableName}
        detail="{who} · {day(openedAt)}"
        api={Api.of(table, key)}
        onclick={() => location.assign(routes.table(table, seat))}
      />
    {/each}
    {#each others as { id, name, ruleset, playedAt } (id)}
      <TableRow
        table={id}
        {name}
        {ruleset}
        detail="Open as its MC · {day(playedAt)}"
        onclick={() => attempt(() => openAsMc(id))}
      />
    {/each}
  </section>
{/if}
