<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp, nameOf } from '@cantina/shared/rulesets/saga/game.ts';
  import type { Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Hint from '../../ui/Hint.svelte';
  import TurnStrip from '../combat/TurnStrip.svelte';
  import PairDialog from './PairDialog.svelte';
  import PositionDialog from './PositionDialog.svelte';
  import Rings from './Rings.svelte';

  const { onpick }: { onpick?: ((thing: Id) => void) | undefined } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const current = $derived(game.order?.current ?? '');
  // A player sees from their own hero, and everyone else from whoever is up. A choice lasts until the turn changes.
  const usual = $derived(context.isMc || context.owns(current) ? current : (context.own[0]?.id ?? current));
  let chosen = $state.raw<{ who: Id; during: Id }>();
  const centre = $derived(
    game.combatants[chosen?.during === current ? chosen.who : ''] ?? game.combatants[usual],
  );
  let ring = $state<Band>();
  let tapped = $state<Id>();
  const other = $derived(game.combatants[tapped ?? '']);
  const choose = (who: Id): void => void (chosen = { who, during: current });

  function describe(who: Id): { name: string; tone: 'good' | 'bad'; out: boolean } {
    const one = game.combatants[who];
    return {
      name: nameOf(game, who),
      tone: one?.side === 'heroes' ? 'good' : 'bad',
      out: !one || !isUp(one),
    };
  }
</script>

{#if game.order && centre}
  <div class="stack tight">
    <TurnStrip order={game.order} {describe} holding="Delays" selected={centre.id} onpick={choose} />
    <Rings {centre} onring={(band) => (ring = band)} ontoken={({ id }) => (tapped = id)} />
    {#if context.live && !context.onTv}<Hint id="rings">
        Tap a ring to see what a shift costs, or a name to act on them.
      </Hint>{/if}
  </div>
  {#if ring}<PositionDialog who={centre} band={ring} onclose={() => (ring = undefined)} />{/if}
{/if}
{#if other}<PairDialog
    who={centre}
    {other}
    oncentre={choose}
    {onpick}
    onclose={() => (tapped = undefined)}
  />{/if}
