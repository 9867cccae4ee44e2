<script lang="ts">
  import { untrack } from 'svelte';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { inventName } from '@cantina/shared/rulesets/clone-wars/names.ts';
  import type { Build, Playbook } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { abilities, abilityIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from './context.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';
  import { casualRandom } from '../../ui/random.ts';
  import PickMoves from '../pbta/PickMoves.svelte';
  import Steps from '../pbta/Steps.svelte';
  import SwapScores from '../pbta/SwapScores.svelte';
  import { heroLook } from '@cantina/shared/rulesets/clone-wars/look.ts';
  import Portrait from '../../art/Portrait.svelte';
  import Looks from './Looks.svelte';

  /** With `hero`, it starts from that hero's choices. */
  const {
    hero,
    onbuilt,
    onclose,
  }: { hero?: Hero; onbuilt: (build: Build) => Promise<boolean>; onclose: () => void } = $props();
  const steps = [
    'What are you?',
    'What do you look like?',
    'What are you good at?',
    'What is your special move?',
  ];
  const context = useGame();
  const { playbooks, moves } = $derived(contentOf(context.view.table));
  const old = untrack(() => hero);
  const draft = useDraft(`hero.${old?.id ?? 'new'}`, {
    step: 0,
    build: { playbook: '', name: '', look: [''], scores: {}, moves: [''] },
  });
  const { step, build } = $derived(draft.value);
  const book = $derived(playbooks[build.playbook]);
  const firstLook = ({ looks }: Playbook): string[] => looks.map(({ options }) => options[0] ?? '');

  function begin(playbook: string, picked: Playbook): void {
    const same = old?.playbook === playbook ? old : undefined;
    const dealt = (scores: object): string => Object.values(scores).sort().join();
    if (playbook !== build.playbook) {
      draft.value.build = {
        playbook,
        name: old?.name ?? inventName(casualRandom, playbook),
        look: same ? [...same.look] : firstLook(picked),
        scores: { ...(same && dealt(same.scores) === dealt(picked.scores) ? same : picked).scores },
        moves: (same?.moves ?? picked.moves)
          .filter((move) => picked.moves.includes(move))
          .slice(0, picked.picks),
      };
    }
    draft.value.step = 1;
  }

  async function finish(): Promise<void> {
    if (await onbuilt($state.snapshot(build))) draft.discard();
  }
</script>

<Steps titles={steps} bind:step={draft.value.step} name={build.name} onfinish={finish} {onclose}>
  {#if step === 0 || !book}
    {#each Object.entries(playbooks) as [id, each] (id)}
      <div class="row">
        <Choice label={each.name} detail={each.blurb} onclick={() => begin(id, each)}>
          <Portrait look={heroLook({ playbook: id, look: firstLook(each) })} size={68} />
        </Choice>
        <Hear text="{each.name}. {each.blurb}" />
      </div>
    {/each}
  {:else if step === 1}
    <Looks playbook={build.playbook} rows={book.looks} bind:name={build.name} bind:look={build.look} />
  {:else if step === 2}
    <SwapScores ids={abilityIds} terms={abilities} bind:scores={build.scores} />
  {:else}
    <PickMoves
      from={book.moves}
      fixed={book.fixedMoves}
      picks={book.picks}
      bind:picked={build.moves}
      describe={(id) => moves[id]}
    />
  {/if}
</Steps>
