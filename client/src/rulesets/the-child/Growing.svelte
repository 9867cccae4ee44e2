<script lang="ts">
  import { advancesFor, canChangePlaybook } from '@cantina/shared/rulesets/the-child/advances.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { claimOffers, growthOffers } from '@cantina/shared/rulesets/the-child/offers/sheet.ts';
  import { goals, maturing } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import { marksPerAdvance, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Fact from '../../ui/Fact.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ChangePlaybook from './ChangePlaybook.svelte';
  import OfferRow from './OfferRow.svelte';

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
  const wishes = $derived([...new Set([hero.goal ?? [], hero.reached].flat())]);
  const stuck = $derived(
    hero.experience >= marksPerAdvance && advancesFor(hero, context.view.table).length === 0,
  );
  const deeds = $derived([
    ...growthOffers(context.view, hero).filter(({ intent }) => intent?.type === 'take-advance'),
    ...claimOffers(context.view, hero, context.isMc).filter(({ icon }) => icon === 'maturing'),
  ]);
  const nextStep = $derived(
    hero.matured.length > 0
      ? 'An advance can take you there.'
      : 'Grow up once, then reach it with an advance.',
  );
  let changing = $state(false);
</script>

<h3>Growing</h3>
<div class="wrap tight">
  {#each { length: marksPerAdvance }, index (index)}
    <span class="mark">
      {#if index < hero.experience}<Icon name="allow" />{/if}
    </span>
  {/each}
  <small class="muted">
    Experience: {hero.experience}. {stuck
      ? 'No advance is left to take just now.'
      : 'Five marks buy an advance.'}
  </small>
</div>
{#each wishes as id (id)}
  {const reached = $derived(hero.reached.includes(id))}
  <Fact
    icon={id}
    tone={reached ? 'good' : 'mixed'}
    title="{reached ? 'Goal reached' : 'Goal'}: {goals[id]?.name}"
    text="{goals[id]?.text}. {reached ? '' : nextStep}"
  />
{/each}
{#each hero.maturing as id (id)}
  {const terms = $derived(maturing[id])}
  {#if terms && hero.matured.includes(id)}
    <Fact icon="maturing" tone="good" title="You have grown up a little" text="It happened: {terms.when}." />
  {:else if terms}
    <Fact
      icon="maturing"
      title="You grow up when {terms.when}"
      text="+1 {stats[terms.stat].name}, up to +2"
    />
  {/if}
{/each}
{#if editable}
  <OfferRow offers={deeds} />
  {#if canChangePlaybook(hero)}
    <div class="row on-screen">
      <Choice
        label="Change playbook"
        detail="If you want to. You keep all that you have"
        icon="advance"
        onclick={() => (changing = true)}
      />
    </div>
  {/if}
{/if}
{#if changing}<ChangePlaybook {hero} onclose={() => (changing = false)} />{/if}

<style>
  .mark {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 2px solid var(--edge);
    border-radius: 50%;
    color: var(--good);
  }
</style>
