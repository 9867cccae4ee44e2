<script lang="ts">
  import { untrack } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { isProblem } from '@cantina/shared/engine/refusal.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { firstWish, plan, targetsFor, type Wish } from '@cantina/shared/rulesets/clone-wars/attempt.ts';
  import { effectsOf, moveName } from '@cantina/shared/rulesets/clone-wars/effects.ts';
  import { promptsOf, type Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { moveOffer, talentOffers } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import { abilities, moves, type MoveId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import RollDialog from '../pbta/RollDialog.svelte';

  const {
    hero,
    move,
    aimedAt,
    onclose,
  }: { hero: Hero; move: MoveId; aimedAt?: string; onclose: () => void } = $props();
  const context = useGame();
  let wish = $state.raw<Wish>(
    untrack(() => ({ ...firstWish(context.view, hero, move), ...(aimedAt && { target: aimedAt }) })),
  );

  const outcome = $derived(plan(context.view, hero, wish));
  const planned = $derived(isProblem(outcome) ? undefined : outcome);
  const targets = $derived(targetsFor(context.view, hero, move));
  // Aiming matters for Fix and Stunt only when this hero has a bonus against someone.
  const aims = $derived(
    (move === 'fix' || move === 'stunt') &&
      !effectsOf(hero, 'bonus').some((bonus) => bonus.for === move && bonus.against)
      ? targets.filter((each) => 'rank' in each && each.conditions.some(({ by }) => by === hero.id))
      : targets,
  );
  const boosts = $derived(wish.boosts ?? []);
  const ways = $derived(
    (planned?.ways ?? []).map(({ attempt: { ability, via }, modifiers }) => ({
      value: ability ?? undefined,
      label: `${ability && abilities[ability].name} ${signed(totalOf(modifiers))}${via ? ` (${moveName(hero, via)})` : ''}`,
    })),
  );

  /** Any change of circumstance picks the best ability afresh. */
  function change(part: Partial<Wish>): void {
    wish = { ...wish, ability: undefined, ...part };
  }

  $effect(() => {
    if (wish.target && !targets.some(({ id }) => id === wish.target)) change({ target: undefined });
  });
</script>

<RollDialog
  offer={moveOffer(context.view, hero, wish)}
  when={moves[move].when}
  called={promptsOf(context.view.game, hero.id).some(({ kind }) => kind === 'call')}
  warning={planned?.warning}
  {onclose}
>
  {#if move === 'fight' && hero.ship}
    <Chips
      legend="How?"
      options={[
        { value: true, label: 'From the ship' },
        { value: false, label: 'In person' },
      ]}
      picked={[wish.piloting ?? true]}
      onpick={(piloting) => change({ piloting })}
    />
  {/if}
  {#if aims.length > (move === 'fight' ? 1 : 0)}
    <Chips
      legend={move === 'negotiate' || move === 'read' ? 'Who?' : 'Aim at'}
      options={[
        ...aims.map(({ id, name }) => ({ value: id, label: name })),
        {
          value: undefined,
          label: move === 'negotiate' || move === 'read' ? 'Someone else' : 'Nobody special',
        },
      ]}
      picked={[wish.target]}
      onpick={(target) => change({ target })}
    />
  {/if}
  {#if move === 'stunt'}
    <Toggle
      label="I am piloting"
      on={wish.piloting ?? hero.ship !== null}
      onchange={(piloting) => change({ piloting })}
    />
  {/if}
  {#if ways.length > 1}
    <Chips
      legend="Roll with"
      options={ways}
      picked={[planned?.attempt.ability ?? undefined]}
      onpick={(ability) => change({ ability })}
    />
  {/if}
  {#each hero.forwards.filter(({ optional }) => optional) as { id, source, value } (id)}
    <Toggle
      label="{signed(value)} {source}"
      on={boosts.includes(id)}
      onchange={(on) => (wish = { ...wish, boosts: toggled(boosts, id, on) })}
    />
  {/each}
  {#if effectsOf(hero, 'take-forward').some(({ ability }) => ability === planned?.attempt.ability)}
    {#each talentOffers(context.view, hero).filter(({ why }) => !why) as offer (offer.label)}<OfferButton
        {offer}
      />{/each}
  {/if}
</RollDialog>
