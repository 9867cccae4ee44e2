<script lang="ts">
  import { counted, listed } from '@cantina/shared/engine/words.ts';
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import { moveIcon } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';

  let {
    from,
    picks,
    picked = $bindable(),
  }: { from: readonly string[]; picks: number; picked: string[] } = $props();
  const context = useGame();
  const { moves } = $derived(contentOf(context.view.table));

  /** The oldest pick gives way, so the count is always right. Tapping a picked move makes it the newest. */
  function pick(move: string): void {
    picked = [...picked.filter((other) => other !== move), move].slice(-picks);
  }
</script>

<p role="status">Pick {counted(picks, 'move')}: <b>{listed(picked.map((id) => moves[id]?.name ?? ''))}</b></p>
{#each from as id (id)}
  {const move = $derived(moves[id])}
  {#if move}
    <div class="row">
      <Choice
        label={move.name}
        detail="{move.when}. {move.text}"
        icon={moveIcon(id)}
        pressed={picked.includes(id)}
        onclick={() => pick(id)}
      />
      <Hear text="{move.name}. {move.when}. {move.text}" />
    </div>
  {/if}
{/each}
