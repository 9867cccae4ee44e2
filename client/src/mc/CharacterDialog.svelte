<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Sum from '../art/Sum.svelte';
  import SheetPage from '../things/SheetPage.svelte';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import AnswerForThem from './AnswerForThem.svelte';
  import SittingOut from './SittingOut.svelte';

  /** `children` is the game's own form for correcting values. */
  const { character, onclose, children }: { character: Id; onclose: () => void; children: Snippet } =
    $props();
  const context = useTable();
  const { Moves, Sheet } = context.screens;
  const pages = ['Act for them', 'Things', 'Correct', 'Sheet', 'Notes'];
  let page = $state(pages[0]);
  const prompt = $derived(context.waiting.find((each) => each.character === character));
  const go = $derived(prompt && context.rollBehind(prompt));
</script>

<Dialog title={context.nameOf(character)} icon="hero" {onclose}>
  <Chips
    legend={page === 'Notes' ? 'Only you and their writer can read these' : 'Everyone sees what you do here'}
    options={pages.map((value) => ({ value, label: value }))}
    picked={[page]}
    onpick={(value) => (page = value)}
  />
  {#if page === 'Correct'}
    {@render children()}
  {:else if page === 'Things' || page === 'Notes'}
    <SheetPage {page} {character} />
  {:else if page === 'Sheet'}
    <Sheet {character} />
  {:else}
    {#if go?.line.dice}<Sum dice={go.line.dice} tone={go.line.tone} />{/if}
    {#if prompt}<AnswerForThem {prompt} />{/if}
    {#if !prompt || context.screens.canMove(context.view, character)}<Moves {character} />{/if}
    <SittingOut {character} />
  {/if}
</Dialog>
