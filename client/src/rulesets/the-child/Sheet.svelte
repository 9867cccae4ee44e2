<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { canRebuild } from '@cantina/shared/rulesets/the-child/game.ts';
  import { moveIcon, moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { returnOffer } from '@cantina/shared/rulesets/the-child/offers/mc.ts';
  import { playbookName, type Build } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Fact from '../../ui/Fact.svelte';
  import { printOnly } from '../../ui/files.ts';
  import Icon from '../../ui/Icon.svelte';
  import ThingsOnPaper from '../../things/ThingsOnPaper.svelte';
  import Builder from './Builder.svelte';
  import Describe from './Describe.svelte';
  import Growing from './Growing.svelte';
  import HeroPortrait from './HeroPortrait.svelte';
  import Stats from './Stats.svelte';
  import Ties from './Ties.svelte';
  import Wounds from './Wounds.svelte';
  import LookButton from '../../looks/LookButton.svelte';
  import { dressingOf } from '../../looks/dressing.ts';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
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
        <p>{playbookName(hero.playbook, hero)}{hero.retired ? ', who has left the story' : ''}</p>
        <small class="muted">{hero.look.join(' · ')}</small>
      </div>
    </div>
    {#if hero.retired && context.isMc}<OfferButton offer={returnOffer(hero)} />{/if}
    <Stats {hero} {editable} />
    <Wounds {hero} />
    <Growing {hero} {editable} />
    <Ties {hero} {editable} />
    <ThingsOnPaper {character} />
    <h3>Special moves</h3>
    {#each hero.moves as id (id)}
      {const move = $derived(moveOf(id, hero))}
      {#if move}<Fact icon={moveIcon(id)} title={move.name} text="{move.when}. {move.text}" />{/if}
    {/each}
    <div class="wrap tight on-screen">
      {#if editable}<button onclick={() => (editing = 'look')}><Icon name="edit" />Name and look</button>{/if}
      {#if editable && canRebuild(context.view, hero)}
        <button onclick={() => (editing = 'build')}><Icon name="shuffle" />Pick again</button>
      {/if}
      <button onclick={() => sheet && printOnly(sheet)}><Icon name="print" />Print</button>
    </div>
  </div>

  {#if editing === 'look'}
    <Describe {hero} {onclose} />
  {:else if editing === 'build'}
    <Builder {hero} onbuilt={rebuild} {onclose} />
  {/if}
{/if}
