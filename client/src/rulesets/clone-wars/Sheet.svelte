<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { moveOf } from '@cantina/shared/rulesets/clone-wars/effects.ts';
  import { canRebuild } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { shipOffers, talentOffers } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import { playbookName, type Build } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import {
    abilities,
    abilityIds,
    conditions,
    padawanWords,
  } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Fact from '../../ui/Fact.svelte';
  import { printOnly } from '../../ui/files.ts';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Badges from './Badges.svelte';
  import Bonds from './Bonds.svelte';
  import HeroPortrait from './HeroPortrait.svelte';
  import OnPaper from './OnPaper.svelte';
  import LookButton from '../../looks/LookButton.svelte';
  import { dressingOf } from '../../looks/dressing.ts';
  import ThingsOnPaper from '../../things/ThingsOnPaper.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const hero = $derived(game.heroes[character]);
  const editable = $derived(context.mayActFor(character) && !hero?.retired);
  let sheet = $state<HTMLElement>();
  let editing = $state<'look' | 'build'>();
  const onclose = (): void => void (editing = undefined);

  async function rebuild(build: Build): Promise<boolean> {
    const done = await context.send({ type: 'rebuild-hero', hero: character, ...build });
    if (done) onclose();
    return done;
  }
</script>

{#if hero}
  <div class="stack" bind:this={sheet}>
    <div class="row">
      <LookButton dressing={dressingOf(context, context.things[character])}>
        <HeroPortrait {character} size={84} />
      </LookButton>
      <div class="grow">
        <h2>{hero.name}</h2>
        <p>{playbookName(hero)}{hero.retired ? ` (${hero.retired})` : ''}</p>
        <small class="muted">{hero.look.join(' · ')}</small>
      </div>
    </div>
    <ul class="scores">
      {#each abilityIds.filter((ability) => ability in hero.scores) as ability (ability)}
        <li class="stack centred">
          <span class="toned"><Icon name={ability} size={24} /></span>
          <span class="display">{signed(hero.scores[ability] ?? 0)}</span>{abilities[ability].name}
        </li>
      {/each}
    </ul>
    <div class="wrap tight badges"><Badges {character} /></div>
    {#each hero.conditions as held (held)}
      <Fact
        icon={held}
        tone="bad"
        title={conditions[held].name}
        text="{conditions[held].effect}. {conditions[held].ends}"
      />
    {/each}
    {#if editable}
      {#each [...talentOffers(context.view, hero), ...Object.values(game.ships).flatMap( (ship) => shipOffers(context.view, hero, ship).map( (offer) => ({ ...offer, detail: ship.name }) ) )] as offer, index (index)}
        <div class="row on-screen"><OfferButton {offer} /></div>
      {/each}
    {/if}
    <h3>Special moves: they work by themselves</h3>
    {#each hero.moves as id (id)}
      {const move = $derived(moveOf(hero, id))}
      {const used = $derived(hero.usedInBattle.includes(id) || hero.usedInAdventure.includes(id))}
      {#if move}<Fact icon={move.icon} title="{move.name}{used ? ' (used)' : ''}" text={move.text} />{/if}
    {/each}
    {#if hero.padawan}
      {const { name, description, state } = $derived(hero.padawan)}
      <Fact
        icon="padawan"
        title="Padawan {name}, {padawanWords[state]}"
        text="{description} +1 Force while together."
      />
    {/if}
    <ThingsOnPaper {character} />
    <Bonds {hero} {editable} />
    <Fact icon="resist" title="The Dark Side" text="Resisted: {hero.resisted}. Gave in: {hero.gaveIn}." />
    <OnPaper {hero} />
    <div class="wrap tight on-screen">
      {#if editable}<button onclick={() => (editing = 'look')}><Icon name="edit" />Name and look</button>{/if}
      {#if editable && canRebuild(game, hero)}<button onclick={() => (editing = 'build')}>
          <Icon name="shuffle" />Pick again
        </button>{/if}
      <button onclick={() => sheet && printOnly(sheet)}><Icon name="print" />Print</button>
    </div>
  </div>

  {#if editing === 'look'}
    <Lazy load={() => import('./Describe.svelte')}>
      {#snippet children({ default: Describe })}<Describe {hero} {onclose} />{/snippet}
    </Lazy>
  {:else if editing === 'build'}
    <Lazy load={() => import('./Builder.svelte')}>
      {#snippet children({ default: Builder })}<Builder {hero} onbuilt={rebuild} {onclose} />{/snippet}
    </Lazy>
  {/if}
{/if}

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.3rem, 1fr));
    gap: 3px;
  }
  .scores li {
    gap: 0;
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    font-size: 0.75rem;
  }
  .display {
    font-size: 1.25rem;
  }
  .badges:not(:has(*)) {
    display: none;
  }
</style>
