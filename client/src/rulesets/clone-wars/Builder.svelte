<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { inventName } from '@cantina/shared/rulesets/clone-wars/names.ts';
  import type { Build, Playbook } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { abilities, abilityIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';
  import { casualRandom } from '../../ui/random.ts';
  import Steps from '../pbta/Steps.svelte';
  import SwapScores from '../pbta/SwapScores.svelte';
  import Portrait from './art/Portrait.svelte';
  import Looks from './Looks.svelte';

  /** With `hero`, it starts from that hero's choices. */
  const { hero, onbuilt, onclose }: { hero?: Hero; onbuilt: (build: Build) => unknown; onclose: () => void } =
    $props();
  const steps = [
    'What are you?',
    'What do you look like?',
    'What are you good at?',
    'What is your special move?',
  ];
  const context = useGame();
  const { playbooks, moves } = $derived(contentOf(context.view.table));
  const old = untrack(() => hero);
  let step = $state(0);
  let build = $state({ playbook: '', name: '', look: [''], scores: {}, moves: [''] });
  const book = $derived(playbooks[build.playbook]);
  const firstLook = ({ looks }: Playbook): string[] => looks.map(({ options }) => options[0] ?? '');

  function begin(playbook: string, picked: Playbook): void {
    const same = old?.playbook === playbook ? old : undefined;
    const dealt = (scores: object): string => Object.values(scores).sort().join();
    if (playbook !== build.playbook) {
      build = {
        playbook,
        name: old?.name ?? inventName(casualRandom, playbook),
        look: same ? [...same.look] : firstLook(picked),
        scores: { ...(same && dealt(same.scores) === dealt(picked.scores) ? same : picked).scores },
        moves: (same?.moves ?? picked.moves)
          .filter((move) => picked.moves.includes(move))
          .slice(0, picked.picks),
      };
    }
    step = 1;
  }

  function pick(move: string, picks: number): void {
    if (!build.moves.includes(move)) build.moves = [...build.moves, move].slice(-picks);
  }
</script>

<Steps titles={steps} bind:step name={build.name} onfinish={() => onbuilt($state.snapshot(build))} {onclose}>
  {#if step === 0 || !book}
    {#each Object.entries(playbooks) as [id, each] (id)}
      <div class="row">
        <Choice label={each.name} detail={each.blurb} onclick={() => begin(id, each)}>
          <Portrait playbook={id} look={firstLook(each)} size={68} />
        </Choice>
        <Hear text="{each.name}. {each.blurb}" />
      </div>
    {/each}
  {:else if step === 1}
    <Looks playbook={build.playbook} rows={book.looks} bind:name={build.name} bind:look={build.look} />
  {:else if step === 2}
    <SwapScores ids={abilityIds} terms={abilities} bind:scores={build.scores} />
  {:else}
    <p>Pick {counted(book.picks, 'move')}.</p>
    {#each [...book.moves, ...book.fixedMoves] as id (id)}
      {const move = $derived(moves[id])}
      {const fixed = $derived(book.fixedMoves.includes(id))}
      {#if move}
        <div class="row">
          <Choice
            label={move.name}
            detail={move.text}
            icon={move.icon}
            why={fixed ? `You have this already. ${move.text}` : undefined}
            pressed={fixed ? undefined : build.moves.includes(id)}
            onclick={() => pick(id, book.picks)}
          />
          <Hear text="{move.name}. {move.text}" />
        </div>
      {/if}
    {/each}
  {/if}
</Steps>
