<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { TableSummary } from '@cantina/shared/protocol/messages.ts';
  import { lobby } from '../connection/api.ts';
  import { heldSeats } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import Choice from '../ui/Choice.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import { enter } from './enter.ts';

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
    {#each held as { table, seat, tableName, name, role, openedAt, waiting } (table + seat)}
      <Choice
        label={tableName}
        detail="{role === 'mc' ? 'You are the MC' : `${waiting ? 'Asked to join as' : 'As'} ${name}`} · {day(
          openedAt,
        )}"
        icon={role === 'mc' ? 'mc' : 'hero'}
        onclick={() => location.assign(routes.table(table, seat))}
      />
    {/each}
    {#each others as { id, name, playedAt } (id)}
      <Choice
        label={name}
        detail="Open as its MC · {day(playedAt)}"
        icon="mc"
        onclick={() => attempt(() => openAsMc(id))}
      />
    {/each}
  </section>
{/if}
