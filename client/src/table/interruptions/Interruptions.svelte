<script lang="ts">
  import { standstill } from '@cantina/shared/table/state.ts';
  import { settle } from '../../ui/arrival.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { preferences } from '../../ui/preferences.svelte.ts';
  import Answers from '../actions/Answers.svelte';
  import OrPictures from '../actions/OrPictures.svelte';
  import Halt from './Halt.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useUnseenHardMoves } from './hard-moves.svelte.ts';
  import Takeover from './Takeover.svelte';
  import Temptation from './Temptation.svelte';

  const context = useTable();
  const hardMoves = useUnseenHardMoves();
  const tvMs = 8000;

  const missed = $derived(hardMoves.next);
  const { dismiss } = hardMoves;
  const tempted = $derived(
    context.waiting.find(({ character, temptation }) => temptation && context.owns(character)),
  );

  const paused = $derived(context.view.table.paused);
  let heeded = $state(false);
  $effect(() => {
    if (!paused) heeded = false;
  });

  $effect(() => {
    if (!missed || !preferences.tv || context.viewer.role !== 'watcher') return undefined;
    const timer = setTimeout(dismiss, tvMs);
    return () => clearTimeout(timer);
  });
</script>

{#snippet pause()}
  <button class="quiet" onclick={() => context.send({ type: 'pause' })}>
    <Icon name="pause" />Pause the game
  </button>
{/snippet}

{#if paused && context.isMc && !heeded}
  <!-- Over any dialog that the MC has open. -->
  <Dialog title="The game is paused" onclose={() => (heeded = true)}><Halt /></Dialog>
{:else if standstill(context.view.table)}
  <!-- A pause clears the screen of whatever called for it. -->
{:else if missed}
  {#key missed.id}
    <Modal label="A hard move" look="full" onclose={dismiss}>
      <Takeover item={missed}>
        {#snippet children(words)}
          <div class="row" {@attach settle}>
            <button class="primary big on" onclick={dismiss}>Got it</button>
            <Hear text={words} />
          </div>
          {@render pause()}
        {/snippet}
      </Takeover>
    </Modal>
  {/key}
{:else if tempted?.temptation}
  {const title = $derived(context.own.length > 1 ? tempted.status : tempted.question)}
  {#key tempted.prompt}
    <Modal label={title} look="full">
      <Temptation {title} temptation={tempted.temptation}>
        <div class="choice stack tight">
          <OrPictures character={tempted.character} prompt={tempted}>
            <Answers offers={context.screens.answers(context.view, context.viewer, tempted.prompt)} />
          </OrPictures>
        </div>
        {@render pause()}
      </Temptation>
    </Modal>
  {/key}
{/if}

<style>
  .on {
    width: 11rem;
  }
  .choice {
    width: min(100%, 26rem);
  }
  .choice :global(.choice) {
    min-height: 68px;
    border-color: var(--tone, var(--accent));
    font-size: 1.2rem;
  }
</style>
