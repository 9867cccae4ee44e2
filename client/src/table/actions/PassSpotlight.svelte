<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useTable } from '../context.svelte.ts';

  const { character }: { character: Id } = $props();
  const context = useTable();
  const { Portrait } = context.screens;
  const { table } = $derived(context.view);
  const friends = $derived(
    context.cast.filter(({ id }) => id !== character && !table.sittingOut.includes(id)),
  );
  let choosing = $state(false);

  function pass(to: Id): void {
    choosing = false;
    void context.send({ type: 'spotlight', character: to });
  }
</script>

{#if table.spotlight === character && friends.length > 0}
  <button class="quiet" onclick={() => (choosing = true)}>Pass it on: let a friend go first</button>
  {#if choosing}
    <Dialog title="Whose go is it?" icon="spotlight" onclose={() => (choosing = false)}>
      {#each friends as { id, name } (id)}<Choice label={name} onclick={() => pass(id)}>
          <Portrait character={id} size={40} />
        </Choice>{/each}
    </Dialog>
  {/if}
{/if}
