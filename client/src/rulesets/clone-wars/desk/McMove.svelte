<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import { costsFor } from '@cantina/shared/rulesets/clone-wars/costs.ts';
  import { foes, party } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { hardEffect } from '@cantina/shared/rulesets/clone-wars/hard-effects.ts';
  import { naming } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
  import { costNames, type CostId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import McMoveDialog from '../../../mc/McMoveDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { mcMoves, threats } = $derived(contentOf(context.view.table));
  let picked = $state('');
  const move = $derived(mcMoves[picked]);
  let heroes = $state<Id[]>([]);
  let wanted = $state<CostId>();
  let arrival = $state(0);
  let howMany = $state('');

  const aimedAt = $derived(
    party(context.view).filter(({ id }) => heroes.length === 0 || heroes.includes(id)),
  );
  const costs = $derived(
    [
      ...new Set(aimedAt.flatMap((hero) => costsFor(context.view, hero, null).map(({ does }) => does.cost))),
    ].filter((cost) => cost !== 'tempted'),
  );
  const cost = $derived(costs.find((each) => each === wanted) ?? costs[0]);
  const arrivals = $derived([
    ...threats
      .filter(({ rank }) => rank !== 'npc')
      .map((foe) => ({
        label: foe.name,
        usual: foe.count,
        fields: (count: unknown) => ({ foe: { ...foe, count } }),
      })),
    ...foes(context.view.game)
      .filter(({ rank }) => rank !== 'major')
      .map(({ id, name }) => ({
        label: `More ${name}`,
        usual: '1d6',
        fields: (by: unknown) => ({ grow: { threat: id, by } }),
      })),
  ]);
  const extras = $derived.by(() => {
    if (move?.like === 'impose-cost') return { cost };
    return move?.like === 'clankers-arrive'
      ? arrivals[arrival]?.fields(howMany.trim() || arrivals[arrival]?.usual)
      : {};
  });
</script>

{#snippet details()}
  {#if move?.like === 'impose-cost'}
    <Chips
      legend="Which Cost?"
      options={costs.map((value) => ({ value, label: costNames[value], icon: value }))}
      picked={[cost]}
      onpick={(value) => (wanted = value)}
    />
  {:else}
    <Chips
      legend="Who arrives?"
      options={arrivals.map(({ label }, value) => ({ value, label }))}
      picked={[arrival]}
      onpick={(value) => (arrival = value)}
    />
    <label class="label">
      How many? A number, or dice<input
        bind:value={howMany}
        placeholder={String(arrivals[arrival]?.usual ?? '')}
      />
    </label>
  {/if}
{/snippet}

<McMoveDialog
  moves={mcMoves}
  effectOf={(id) => hardEffect(context.view, mcMoves[id]?.like, heroes, picked ? cost : undefined)}
  bind:picked
  bind:heroes
  fields={(hard) => ({ ...naming(picked), ...(hard && extras) })}
  details={move?.like === 'impose-cost' || move?.like === 'clankers-arrive' ? details : undefined}
  {onclose}
/>
