<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { bandOf, type Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { flankOffer } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import { bandNames } from '@cantina/shared/rulesets/saga/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import AttackDialog from './AttackDialog.svelte';
  import PositionDialog from './PositionDialog.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    /** Whoever the rings are drawn around. */
    who: Combatant | undefined;
    other: Combatant;
    oncentre: (who: Id) => void;
    onpick: ((thing: Id) => void) | undefined;
    onclose: () => void;
  }

  const { who, other, oncentre, onpick, onclose }: Props = $props();
  const context = useGame();
  const band = $derived(who && bandOf(context.view.game, who.id, other.id));
  let page = $state<'attack' | 'position'>();

  function leaveFor(next: (who: Id) => void): void {
    next(other.id);
    onclose();
  }
</script>

{#if who && page === 'attack'}
  <AttackDialog {who} aimedAt={other.id} {onclose} />
{:else if who && page === 'position'}
  <PositionDialog {who} only={other} {onclose} />
{:else}
  <Dialog title={who && band ? `${bandNames[band]} from ${who.block.name}` : 'Stat block'} {onclose}>
    <div class="grid" style:--cell="9rem">
      {#if who && band && who.side !== other.side && context.mayActFor(who.id)}
        <Choice label="Attack" icon="fight" onclick={() => (page = 'attack')} />
        <Choice label="Position" icon="agility" onclick={() => (page = 'position')} />
        {const flank = $derived(flankOffer(context.view, who, other))}
        {#if flank.intent}<OfferButton offer={flank} ondone={onclose} />{/if}
      {/if}
      {#if band}<Choice label="See from their place" icon="watch" onclick={() => leaveFor(oncentre)} />{/if}
      {#if onpick}<Choice label="Act or correct" icon="edit" onclick={() => leaveFor(onpick)} />{/if}
    </div>
    <Sheet character={other.id} />
  </Dialog>
{/if}
