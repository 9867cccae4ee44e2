<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import { activeHeroes, nameOf, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { linkName, links } from '@cantina/shared/rulesets/the-child/links.ts';
  import { moveIcon, moveName } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { claimOffers, linkOffers } from '@cantina/shared/rulesets/the-child/offers/sheet.ts';
  import { useGame } from './context.ts';
  import Fact from '../../ui/Fact.svelte';
  import OfferRow from './OfferRow.svelte';
  import HeroPortrait from './HeroPortrait.svelte';

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const deeds = $derived([
    ...claimOffers(context.view, hero, context.isMc).filter(({ icon }) => icon !== 'maturing'),
    ...linkOffers(context.view, hero, context.isMc),
  ]);
</script>

<h3>People</h3>
{#each activeHeroes(game).filter(({ id }) => id !== hero.id) as { id, name } (id)}
  <div class="row">
    <HeroPortrait character={id} size={36} />
    <p class="grow">
      <b>Hx {signed(hero.hx[id] ?? 0)} with {name}</b><br /><small class="muted">
        How well you know them. Roll it to Help.
      </small>
    </p>
  </div>
{:else}
  <small class="muted">When another hero joins, your history with them goes here.</small>
{/each}
{#each hero.links as link (link.npc)}
  {const { good, text, onceText } = $derived(links[link.kind])}
  <Fact
    icon={link.kind}
    tone={good ? 'good' : 'bad'}
    title="{linkName(link)}: {nameOf(game, link.npc)}"
    text={link.spent ? 'They have given you their advice' : (link.once && onceText) || text}
  />
{/each}
{#each hero.debts as { id, to, what, penalty } (id)}
  <Fact
    icon="debt"
    tone="mixed"
    title="You owe {nameOf(game, to)}"
    text="{what}{penalty === 0 ? '' : `. ${signed(penalty)} against them until you repay it`}"
  />
{/each}
{#each hero.holds as { move, on, count }, index (index)}
  <Fact
    icon={moveIcon(move)}
    title="Hold {count}{on === null ? '' : ` on ${nameOf(game, on)}`}"
    text="From {moveName(move, hero)}. Spend it beside your moves."
  />
{/each}
{#if hero.insight}
  <Fact
    icon="insight"
    tone="good"
    title="+1 while you follow {hero.insight.adviser}’s advice"
    text={hero.insight.advice}
  />
{/if}
{#each [...hero.ongoing, ...hero.forwards] as bonus (bonus.id)}
  {const lasting = $derived(hero.ongoing.includes(bonus))}
  <Fact
    icon={lasting ? 'ongoing' : 'forward'}
    tone={bonus.value < 0 ? 'bad' : 'good'}
    title="{signed(bonus.value)} {bonus.source}"
    text="On {lasting ? 'every' : 'one'} roll{bonus.against ? ` against ${nameOf(game, bonus.against)}` : ''}"
  />
{/each}
{#each hero.bars.filter(({ move }) => move !== 'linked') as { move, on }, index (index)}
  <Fact
    icon={moveIcon(move)}
    tone="bad"
    title="{nameOf(game, on)} has seen through you"
    text="{moveName(move, hero)} will not work on them again."
  />
{/each}
{#if editable}<OfferRow offers={deeds} />{/if}
