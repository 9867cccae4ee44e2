<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { settle } from '../ui/arrival.ts';
  import Icon from '../ui/Icon.svelte';
  import { attempt } from '../ui/notices.svelte.ts';

  const context = useTable();
  const { table } = $derived(context.view);

  async function admitAlone(knock: Id, seat: Id): Promise<void> {
    await context.live?.api.fetch('DELETE', `/seats/${seat}/devices`);
    await context.send({ type: 'answer-knock', knock, admit: true });
  }
</script>

{#each Object.values(table.knocks) as { id: knock, seat, name, role, returning } (knock)}
  {const heroes = $derived(
    listed(context.cast.filter((member) => member.seat === seat).map((member) => member.name)),
  )}
  <div class="panel urgent wrap" {@attach settle}>
    <p class="row grow">
      <Icon name="door" size={26} />
      <span>
        {#if returning}
          Someone says they are <b>{seatName(table, seat)}</b>{heroes && `, who plays ${heroes}`}.
          {#if context.live?.online.includes(seat)}That seat is open on another device now.{/if}
        {:else}
          <b>{name}</b> wants to {role === 'watcher' ? 'watch' : 'join'}.
        {/if}
      </span>
    </p>
    <button class="primary" onclick={() => context.send({ type: 'answer-knock', knock, admit: true })}>
      Let them in
    </button>
    {#if returning}
      <button onclick={() => attempt(() => admitAlone(knock, seat))}>
        Sign out their old devices, and let them in
      </button>
    {/if}
    <button onclick={() => context.send({ type: 'answer-knock', knock, admit: false })}>No</button>
  </div>
{/each}

<style>
  .panel {
    flex: none;
    justify-content: end;
    padding: 6px;
  }
  p {
    flex-basis: 13rem;
  }
</style>
