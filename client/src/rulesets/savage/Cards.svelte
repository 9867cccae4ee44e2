<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp, leaderOf, nameOf } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import TurnStrip from '../combat/TurnStrip.svelte';

  const { onpick }: { onpick: (unit: Id) => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);

  function describe(unit: Id): { name: string; tone: 'good' | 'bad'; out: boolean } {
    const leader = leaderOf(game, unit);
    return { name: nameOf(game, unit), tone: leader?.side === 'foes' ? 'bad' : 'good', out: !isUp(leader) };
  }
</script>

{#if game.order?.round}<TurnStrip order={game.order} {describe} holding="On Hold" {onpick} />{/if}
