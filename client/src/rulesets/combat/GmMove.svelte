<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gmMoveIds, gmMoves, isGmMove, type GmMoveId } from '@cantina/shared/rulesets/combat/gm-moves.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import McMoveDialog from '../../mc/McMoveDialog.svelte';

  interface Props {
    /** What the hard form does in this game. The other moves are story only. */
    effects: Partial<Record<GmMoveId, string>>;
    /** The game's own questions for a hard move, and the fields that their answers add to the intent. */
    children: Snippet<[GmMoveId]>;
    fields: (move: GmMoveId) => object;
    onclose: () => void;
  }

  const { effects, children, fields, onclose }: Props = $props();
  const context = useTable();
  let picked = $state('');
  const move = $derived(isGmMove(picked) ? picked : undefined);
  const sorted = $derived(gmMoveIds.toSorted((a, b) => Number(b in effects) - Number(a in effects)));
</script>

{#snippet details()}
  {#if move}
    <p class="muted">{effects[move]}.</p>
    {@render children(move)}
  {/if}
{/snippet}

<McMoveDialog
  title="Make a move"
  moves={Object.fromEntries(sorted.map((id) => [id, gmMoves[id]]))}
  effectOf={(id) => (isGmMove(id) ? effects[id] : undefined)}
  targets={context.cast}
  bind:picked
  fields={(hard) => ({ move, ...(hard && move && fields(move)) })}
  details={picked in effects ? details : undefined}
  {onclose}
/>
