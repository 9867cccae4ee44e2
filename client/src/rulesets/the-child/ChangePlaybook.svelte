<script lang="ts">
  import { startingMoves } from '@cantina/shared/rulesets/the-child/advances.ts';
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PickMoves from './PickMoves.svelte';

  const { hero, onclose }: { hero: Hero; onclose: () => void } = $props();
  const context = useGame();
  const others = $derived(
    Object.entries(contentOf(context.view.table).playbooks).filter(([id]) => id !== hero.playbook),
  );
  let draft = $state<{ playbook: string; name: string; from: string[]; picks: number; moves: string[] }>();

  async function change(): Promise<void> {
    if (!draft) return;
    const { playbook, moves } = $state.snapshot(draft);
    if (await context.send({ type: 'change-playbook', hero: hero.id, playbook, moves })) onclose();
  }
</script>

{#snippet buttons()}<button class="primary big" onclick={change}>Become a {draft?.name}</button>{/snippet}

<Dialog title="Change playbook" icon="advance" {onclose} actions={draft && buttons}>
  {#if draft}
    <PickMoves from={draft.from} picks={draft.picks} bind:picked={draft.moves} />
  {:else}
    <p>You keep your scores, your moves and your friends, and you learn new moves too.</p>
    {#each others as [playbook, book] (playbook)}
      {const { from, picks } = $derived(startingMoves(hero.moves, book))}
      <Choice
        label={book.name}
        detail={book.pitch}
        icon="hero"
        onclick={() => (draft = { playbook, name: book.name, from, picks, moves: from.slice(0, picks) })}
      />
    {/each}
  {/if}
</Dialog>
