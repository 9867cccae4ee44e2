<script lang="ts">
  import { untrack } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { isProblem } from '@cantina/shared/engine/refusal.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import {
    calledMoves,
    firstWish,
    plan,
    targetsFor,
    type Wish,
  } from '@cantina/shared/rulesets/the-child/attempt.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { moveOffer } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import { harmBands, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import RollDialog from '../pbta/RollDialog.svelte';

  const {
    hero,
    move,
    aimedAt,
    onclose,
  }: { hero: Hero; move: string; aimedAt?: string; onclose: () => void } = $props();
  const context = useGame();
  let wish = $state.raw<Wish>(
    untrack(() => ({ ...firstWish(context.view, hero, move), ...(aimedAt && { target: aimedAt }) })),
  );

  const terms = $derived(moveOf(move, hero));
  const roll = $derived(terms?.action?.roll);
  const outcome = $derived(plan(context.view, hero, wish));
  const planned = $derived(isProblem(outcome) ? undefined : outcome);
  const stat = $derived(planned?.attempt.stat);
  const targets = $derived(
    targetsFor(context.view, hero, move).map(({ id, name }) => ({ value: id, label: name })),
  );
  const nobody = $derived(
    terms?.action?.aim === 'optional' ? [{ value: null, label: 'Nobody special' }] : [],
  );
  const boosts = $derived(wish.boosts ?? []);
  const ways = $derived(
    (planned?.ways ?? []).flatMap(({ attempt: { stat: value }, modifiers }) =>
      value ? { value, label: `${stats[value].name} ${signed(totalOf(modifiers))}` } : [],
    ),
  );
</script>

<RollDialog
  offer={moveOffer(context.view, hero, wish)}
  when="{terms?.when}. {terms?.text}"
  called={calledMoves(context.view.game, hero).includes(move)}
  verdicts={roll === 'harm' ? harmBands : undefined}
  {onclose}
>
  {#if targets.length > 0}
    <Chips
      legend="Who?"
      options={[...targets, ...nobody]}
      picked={[wish.target ?? null]}
      onpick={(target) => (wish = { ...wish, target, stat: undefined })}
    />
  {/if}
  {#if ways.length > 1}
    <Chips
      legend="Roll with"
      options={ways}
      picked={[stat ?? undefined]}
      onpick={(value) => (wish = { ...wish, stat: value })}
    />
  {/if}
  {#if roll && roll !== 'harm'}
    {#each hero.forwards.filter(({ optional }) => optional) as { id, source, value } (id)}
      <Toggle
        label="{signed(value)} {source}"
        detail="Switch it on if you are using what you learned"
        on={boosts.includes(id)}
        onchange={(on) => (wish = { ...wish, boosts: toggled(boosts, id, on) })}
      />
    {/each}
    {#if hero.insight}
      <Toggle
        label="I am following {hero.insight.adviser}’s advice"
        detail={hero.insight.advice}
        on={!wish.ownWay}
        onchange={(on) => (wish = { ...wish, ownWay: !on })}
      />
    {/if}
  {/if}
  {#if stat && hero.highlights.includes(stat)}
    <p><Badge icon="highlight" tone="mixed">Rolling {stats[stat].name} marks experience</Badge></p>
  {/if}
</RollDialog>
