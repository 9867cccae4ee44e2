<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { heroes } from '@cantina/shared/rulesets/savage/game.ts';
  import AnswerForThem from '../../../mc/AnswerForThem.svelte';
  import SittingOut from '../../../mc/SittingOut.svelte';
  import { useGame } from '../context.ts';
  import SheetPage from '../../../things/SheetPage.svelte';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Badges from '../Badges.svelte';
  import Moves from '../Moves.svelte';
  import Sheet from '../Sheet.svelte';
  import Correct from './Correct.svelte';
  import Harm from './Harm.svelte';
  import LookButton from '../../../looks/LookButton.svelte';
  import { dressingOf } from '../../../looks/dressing.ts';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const figure = $derived(game.figures[thing]);
  const prompt = $derived(context.waiting.find(({ character }) => character === thing));
  const pages = $derived(['Act', 'Harm', 'Correct', 'Sheet', ...(figure?.seat ? ['Things', 'Notes'] : [])]);
  let page = $state('Act');

  $effect(() => {
    if (!figure || figure.retired) onclose();
  });
</script>

{#if figure}
  <Dialog title={figure.name} icon="hero" {onclose}>
    <Chips
      legend={page === 'Notes'
        ? 'Only you and their writer can read these'
        : 'Everyone sees what you do here'}
      options={pages.map((value) => ({ value, label: value }))}
      picked={[page]}
      onpick={(value) => (page = value)}
    />
    {#if page === 'Sheet'}
      <Sheet character={thing} />
    {:else if page === 'Things' || page === 'Notes'}
      <SheetPage {page} character={thing} />
    {:else if page === 'Correct'}
      <LookButton dressing={dressingOf(context, context.things[thing])} />
      <Correct {figure} />
    {:else if page === 'Harm'}
      <Harm {figure} ondone={onclose} />
    {:else}
      <p class="wrap tight"><Badges character={thing} /></p>
      {#if prompt}
        <AnswerForThem {prompt} />
      {:else}
        <Moves character={thing} />
      {/if}
      {#if heroes(game).includes(figure)}
        <button onclick={() => context.send({ type: 'correct', figure: thing, bennies: figure.bennies + 1 })}>
          Give a benny
        </button>
        <SittingOut character={thing} />
      {:else}
        <button class="danger" onclick={() => context.send({ type: 'remove', figure: thing })}>
          Clear away
        </button>
      {/if}
    {/if}
  </Dialog>
{/if}
