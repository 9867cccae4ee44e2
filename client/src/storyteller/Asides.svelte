<script lang="ts">
  import { seatName } from '@cantina/shared/table/state.ts';
  import { oopsFor } from '@cantina/shared/table/storyteller/offers.ts';
  import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
  import Knocks from '../mc/Knocks.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { settle } from '../ui/arrival.ts';
  import Icon from '../ui/Icon.svelte';
  import ReadingAloud from './ReadingAloud.svelte';

  /** What a person in the MC's seat would have dealt with. */
  const context = useTable();
  const { table } = $derived(context.view);
  const asker = $derived(context.seat && oopsFor(context.view, context.seat));
</script>

<ReadingAloud />
<div class="stack tight">
  {#if isOwner(table, context.viewer.seat)}<Knocks />{/if}
  {#if asker}
    <div class="panel urgent wrap" role="alert" {@attach settle}>
      <p class="row grow">
        <Icon name="undo" size={26} />
        <span><b>{seatName(table, asker.id)}</b> says “Oops!” Can they take back their last tap?</span>
      </p>
      <button class="primary" onclick={() => context.send({ type: 'agree', yes: true })}>
        Yes, take it back
      </button>
      <button onclick={() => context.send({ type: 'agree', yes: false })}>No</button>
    </div>
  {/if}
</div>

<style>
  .stack {
    flex: none;
    max-height: 45%;
    padding: 6px 10px 0;
    overflow-y: auto;
  }
  .stack:not(:has(*)) {
    display: none;
  }
  .panel {
    justify-content: end;
    padding: 6px;
  }
  p {
    flex-basis: 13rem;
  }
</style>
