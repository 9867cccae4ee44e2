<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { HardEffect } from '@cantina/shared/play/mc-moves.ts';
  import { gmMoveIds, gmMoves, isGmMove, type GmMoveId } from '@cantina/shared/rulesets/combat/gm-moves.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import McMoveDialog from '../../mc/McMoveDialog.svelte';

  interface Props {
    /** What the hard form would do in this game. Nothing, for a move that is story only. */
    effectOf: (move: GmMoveId, heroes: readonly Id[]) => HardEffect | undefined;
    /** The game's own questions for a hard move, and the fields that their answers add to the intent. */
    children: Snippet<[GmMoveId]>;
    fields: (move: GmMoveId) => object;
    onclose: () => void;
  }

  const { effectOf, children, fields, onclose }: Props = $props();
  const context = useTable();
  let picked = $state('');
  const move = $derived(isGmMove(picked) ? picked : undefined);
  const sorted = $derived(gmMoveIds.toSorted((a, b) => Number(!effectOf(a, [])) - Number(!effectOf(b, []))));
</script>

{#snippet details()}
  {#if move}{@render children(move)}{/if}
{/snippet}

<McMoveDialog
  title="Make a move"
  moves={Object.fromEntries(sorted.map((id) => [id, gmMoves[id]]))}
  effectOf={(id, heroes) => (isGmMove(id) ? effectOf(id, heroes) : undefined)}
  targets={context.cast}
  bind:picked
  fields={(hard) => ({ move, ...(hard && move && fields(move)) })}
  {details}
  {onclose}
/>
