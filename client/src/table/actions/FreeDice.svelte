<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import Die from '../../art/Die.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextForm from '../../ui/TextForm.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useDraft } from '../drafts.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const draft = useDraft('free-dice', '');
  const usual = [
    [1, 6],
    [2, 6],
    [1, 4],
    [1, 8],
    [1, 10],
    [1, 12],
    [1, 20],
    [1, 100],
  ] as const;

  async function roll(dice: string): Promise<boolean> {
    const done = await context.send({ type: 'roll', dice });
    if (done) onclose();
    return done;
  }
</script>

<Dialog title="Roll some dice" icon="dice" {onclose}>
  <p class="muted">Everyone sees these, and they change nothing in the game.</p>
  <div class="grid" style:--cell="4rem">
    {#each usual as [count, sides] (`${count}d${sides}`)}
      <button class="tile" onclick={() => roll(`${count}d${sides}`)}>
        <span class="row tight" aria-hidden="true">
          {#each { length: count }, index (index)}<Die face={sides} {sides} size={28} />{/each}
        </span>
        {count}d{sides}
      </button>
    {/each}
  </div>
  <TextForm
    label="Or type them, such as 3d6+2"
    action="Roll"
    most={limits.diceText}
    {draft}
    onsubmit={roll}
  />
</Dialog>
