<script lang="ts">
  import { sentence } from '@cantina/shared/engine/words.ts';
  import type { Vote } from '@cantina/shared/table/votes/state.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { settle } from '../../ui/arrival.ts';
  import { speak } from '../../ui/speech.ts';
  import { useTable } from '../context.svelte.ts';
  import Options from './Options.svelte';

  /** A vote comes to the front when it opens and when it is settled. Put away, it leaves a bar to get back by. */
  const { vote }: { vote: Vote } = $props();
  const context = useTable();
  const chosen = $derived(vote.options[vote.chosen ?? -1]);
  const moment = $derived(`${vote.id} ${vote.chosen}`);
  let putAway = $state<string>();
  const voting = $derived(context.viewer.role === 'player' && !chosen);
  const mine = $derived(vote.options[vote.ballots[context.viewer.seat ?? ''] ?? -1]);
  const words = $derived.by(() => {
    if (chosen) return `Chosen: ${sentence(chosen.label)}`;
    if (!voting) return 'The players are voting.';
    return mine ? 'You can still change your mind.' : 'Tap the one that you want.';
  });
  const spoken = $derived(
    chosen ? words : `${sentence(vote.question)} ${vote.options.map(({ label }) => label).join(', or ')}?`,
  );
  const little = $derived(context.seat?.little === true);

  // Someone who cannot read yet hears the question, and then what they have tapped.
  $effect(() => void (little && speak([spoken])));

  function pick(option: number): void {
    if (little) speak([vote.options[option]?.label ?? '']);
    void context.send({ type: 'vote', vote: vote.id, option });
  }
</script>

<button class={{ primary: voting && !mine }} onclick={() => (putAway = undefined)}>
  <Icon name="branch" /><span class="clip">{chosen ? words : `Vote: ${vote.question}`}</span>
</button>

{#if putAway !== moment}
  <Dialog title={vote.question} icon="branch" wide onclose={() => (putAway = moment)}>
    <div class="row">
      <p class="grow" role="status">{words}</p>
      <Hear text={spoken} />
    </div>
    <div class="stack" {@attach settle}>
      <Options {vote} onpick={voting ? pick : undefined} />
    </div>
  </Dialog>
{/if}

<style>
  button {
    flex: none;
    margin: 4px 10px 0;
  }
</style>
