<script lang="ts">
  import { untrack } from 'svelte';
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import {
    goals,
    maturing,
    type Build,
    type Playbook,
  } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import { statIds, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Steps from '../pbta/Steps.svelte';
  import SwapScores from '../pbta/SwapScores.svelte';
  import { heroLook } from '@cantina/shared/rulesets/the-child/look.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { sky } from './theme.ts';
  import { draftOf, firstLook, type Draft } from './draft.ts';
  import Looks from './Looks.svelte';
  import PickMoves from './PickMoves.svelte';
  import PickOne from './PickOne.svelte';
  import ScoreSets from './ScoreSets.svelte';

  /** With `hero`, it starts from that hero's choices. */
  const {
    hero,
    onbuilt,
    onclose,
  }: { hero?: Hero; onbuilt: (build: Build) => Promise<boolean>; onclose: () => void } = $props();
  const context = useGame();
  const { playbooks } = $derived(contentOf(context.view.table));
  const old = untrack(() => hero);
  const kept = useDraft<{ step: number; draft?: Draft }>(`hero.${old?.id ?? 'new'}`, { step: 0 });
  const { step, draft } = $derived(kept.value);
  const book = $derived(draft && playbooks[draft.playbook]);
  const titles = $derived([
    'Who are you?',
    'What do you look like?',
    'What are you good at?',
    'What are your special moves?',
    ...(book?.goals.length === 0 ? [] : ['What will make you grow up?', 'What do you wish for?']),
  ]);
  const ways = Object.entries(maturing).map(([id, { when, stat }]) => ({
    id,
    label: `When ${when}`,
    detail: `+1 ${stats[stat].name}`,
    icon: stat,
  }));
  const wishes = Object.entries(goals).map(([id, { name, text }]) => ({
    id,
    label: name,
    detail: text,
    icon: id,
  }));

  function begin(id: string, picked: Playbook): void {
    if (id !== draft?.playbook) kept.value.draft = draftOf(id, picked, old);
    kept.value.step = 1;
  }

  async function finish(): Promise<void> {
    if (draft && (await onbuilt($state.snapshot(draft)))) kept.discard();
  }
</script>

<Steps {titles} bind:step={kept.value.step} name={draft?.name ?? ''} onfinish={finish} {onclose}>
  {#if step === 0 || !draft || !book}
    {#each Object.entries(playbooks) as [id, each] (id)}
      <div class="row">
        <Choice label={each.name} detail={each.pitch} onclick={() => begin(id, each)}>
          <Portrait look={heroLook({ playbook: id, look: firstLook(each) })} {sky} size={68} />
        </Choice>
        <Hear text="{each.name}. {each.pitch}" />
      </div>
    {/each}
  {:else if step === 1}
    <Looks playbook={draft.playbook} rows={book.looks} bind:name={draft.name} bind:look={draft.look} />
  {:else if step === 2 && book.dealt}
    <SwapScores ids={statIds} terms={stats} bind:scores={draft.scores} />
  {:else if step === 2}
    <ScoreSets sets={book.scores} bind:scores={draft.scores} />
  {:else if step === 3}
    <PickMoves from={book.moves} picks={book.picks} bind:picked={draft.moves} />
  {:else if step === 4}
    <p>Hard times teach you something. When this happens in the story, you get stronger.</p>
    <PickOne options={ways} bind:picked={draft.maturing} />
  {:else}
    <p>This is your goal. You can reach it once you have grown up a little.</p>
    <PickOne options={wishes} bind:picked={draft.goal} />
  {/if}
</Steps>
