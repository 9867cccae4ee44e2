<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import { conditionOf, type AdventureScene, type WayOn } from '@cantina/shared/table/adventure.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import { leaders } from '@cantina/shared/table/votes/state.ts';
  import SceneThumbnail from '../art/SceneThumbnail.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Options from '../table/votes/Options.svelte';
  import { settle } from '../ui/arrival.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    question: string | undefined;
    ways: readonly WayOn[];
    onpick: (scene: AdventureScene) => void;
  }

  /** A fork in the adventure, which the MC settles or puts to the table. */
  const { question = 'Which way?', ways, onpick }: Props = $props();
  const context = useTable();
  const { table, story } = $derived(context.view);
  const { vote } = $derived(story);
  const won = $derived(ways.find(({ label }) => label === vote?.options[vote.chosen ?? -1]?.label));
  const ahead = $derived(vote ? leaders(vote, table.seats) : []);
  const players = $derived(presentSeats(table).filter(({ role, bot }) => role === 'player' && !bot));
  const silent = $derived(players.filter(({ id }) => vote?.ballots[id] === undefined));

  function call(): void {
    const options = ways.map(({ label, scene: { backdrop, mood } }) => ({ label, backdrop, mood }));
    void context.send({ type: 'call-vote', question, options });
  }
</script>

<div class="stack tight onward" role="group" aria-label={question}>
  <h3>{question}</h3>
  {#if vote && vote.chosen === undefined}
    <Options {vote} />
    <p class="muted">
      {silent.length > 0
        ? `Still to vote: ${listed(silent.map(({ id }) => seatName(table, id)))}.`
        : 'Everyone has voted.'}
      {#if ahead.length > 1 && silent.length < players.length}It is a tie, so you choose.{/if}
    </p>
    {#key ahead.join()}
      <div class="stack tight" {@attach settle}>
        {#each ahead as option (option)}
          <button
            class={{ primary: silent.length === 0 }}
            onclick={() => context.send({ type: 'close-vote', option })}
          >
            {ahead.length > 1 ? 'Choose' : 'Close the vote'}: {vote.options[option]?.label}
          </button>
        {/each}
      </div>
    {/key}
    <button class="quiet" onclick={() => context.send({ type: 'cancel-vote' })}>Call the vote off</button>
  {:else if vote}
    {#if won}
      <button class="primary big" onclick={() => onpick(won.scene)} {@attach settle}>
        Next scene: {won.scene.title}<Icon name="next" />
      </button>
    {:else}<p>Chosen: {vote.options[vote.chosen ?? -1]?.label}</p>{/if}
    <button class="quiet" onclick={() => context.send({ type: 'cancel-vote' })}>Set the vote aside</button>
  {:else}
    {#each ways as { label, scene, ...conditions }, at (at)}
      <Choice
        {label}
        detail={[conditionOf(conditions).slice(0, -1), label !== scene.title && `Leads to: ${scene.title}`]
          .filter(Boolean)
          .join('. ')}
        onclick={() => onpick(scene)}
      >
        <SceneThumbnail {scene} />
      </Choice>
    {/each}
    {#if players.length > 0 && !ways.every(({ scene }) => scene.ending)}<Choice
        label="Let the table vote"
        detail="They see these words and pictures, and nothing else"
        icon="branch"
        onclick={call}
      />{/if}
  {/if}
</div>

<style>
  .onward {
    --option-height: 4.5rem;
    --option-width: 9rem;
    --option-text: 1rem;
  }
</style>
