<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import type { Deleted } from '@cantina/shared/table/adventures/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';

  /** The scenes that were deleted `from` one adventure, or else the deleted adventures. */
  const { from, onrestored }: { from?: Id; onrestored?: (scene: Id) => void } = $props();
  const context = useTable();
  const all = $derived(
    Object.values(context.view.table.bin)
      .filter((each) => ('from' in each ? each.from === from : !from))
      .reverse(),
  );
  const inSight = 2;
  let whole = $state(false);

  async function restore(each: Deleted): Promise<void> {
    const then = onrestored;
    if ((await context.send({ type: 'restore-deleted', deleted: each.id })) && 'scene' in each)
      then?.(each.scene.id);
  }
</script>

{#if all.length > 0}
  <section class="stack tight">
    <h3>In the bin</h3>
    <div class="grid" style:--cell="18rem">
      {#each whole ? all : all.slice(0, inSight) as each (each.id)}
        <Choice
          label="Bring back {('scene' in each ? each.scene : each.adventure).title}"
          detail={'scene' in each ? undefined : counted(each.adventure.scenes.length, 'scene')}
          icon="undo"
          onclick={() => restore(each)}
        />
      {/each}
      {#if !whole && all.length > inSight}<button class="quiet" onclick={() => (whole = true)}>
          Show {all.length - inSight} more
        </button>{/if}
    </div>
  </section>
{/if}
