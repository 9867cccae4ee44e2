<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { reckon, startOf, type Budget } from '@cantina/shared/rulesets/savage/building/build.ts';
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import type { Build } from '@cantina/shared/rulesets/savage/intents.ts';
  import { derive, toughnessName } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import { describeSpecies } from '@cantina/shared/rulesets/savage/lists/species.ts';
  import { attributeIds } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from '../context.ts';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { heroLook } from '@cantina/shared/rulesets/savage/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import Features from './Features.svelte';
  import Gear from './Gear.svelte';
  import Load from './Load.svelte';
  import Powers from './Powers.svelte';
  import Traits from './Traits.svelte';

  const { onbuilt, onclose }: { onbuilt: (build: Build) => Promise<boolean>; onclose: () => void } = $props();
  const context = useGame();
  const content = $derived(contentOf(context.view.table));
  const blank: Build = {
    name: '',
    species: 'human',
    attributes: { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 },
    skills: {},
    features: [],
    powers: [],
    weapons: ['blaster'],
    armour: null,
  };
  const draft = useDraft('hero.new', { at: 0, build: blank });
  const { at, build } = $derived(draft.value);
  const counted = $derived(reckon(content, build));
  const values = $derived(derive(counted.sheet));
  const kin = $derived(content.species[build.species]);
  const usesForce = $derived(counted.powers.of > 0 || build.powers.length > 0);
  const pages = $derived([
    'Species',
    'Attributes',
    'Skills',
    'Edges',
    ...(usesForce ? ['Powers'] : []),
    'Gear',
    'Name',
  ]);
  const page = $derived(pages[at]);
  const budgets = $derived<[string, Budget][]>([
    ['Attributes', counted.attributes],
    ['Skills', counted.skills],
    ['Hindrances', counted.hindrances],
  ]);
  const unspent = $derived(budgets.some(([, { spent, of }]) => spent < of));

  /** The steps that have been bought stay bought. */
  function become(species: string): void {
    const next = content.species[species];
    for (const each of attributeIds) {
      const wanted = build.attributes[each] - startOf(kin, each) + startOf(next, each);
      build.attributes[each] = ([4, 6, 8, 10] as const).find((die) => die >= wanted) ?? 12;
    }
    build.skills = Object.fromEntries(
      Object.entries(build.skills).filter(([skill, die]) => die > startOf(next, skill)),
    );
    build.species = species;
  }

  async function finish(): Promise<void> {
    if (await onbuilt($state.snapshot(build))) draft.discard();
  }
</script>

<Dialog title="{at + 1} of {pages.length}: {page}" icon="hero" wide {onclose}>
  {#key page}
    <div class="stack tight" {@attach (top) => top.parentElement?.scrollTo(0, 0)}>
      {#if page === 'Species'}
        <div class="grid">
          {#each Object.values(content.species) as each (each.id)}
            <Choice
              label={each.name}
              detail={describeSpecies(each, content.features)}
              pressed={each.id === build.species}
              onclick={() => become(each.id)}
            >
              <Portrait look={heroLook('', { look: each.id, weapons: [], armour: null })} size={44} />
            </Choice>
          {/each}
        </div>
      {:else if page === 'Attributes' || page === 'Skills'}
        <Traits bind:build={draft.value.build} {kin} skills={page === 'Skills'} />
      {:else if page === 'Edges'}
        {#if kin?.freeEdges}<p class="muted">
            A {kin.name} has {kin.freeEdges === 1 ? 'one edge' : 'two edges'} for free.
          </p>{/if}
        <Features bind:picks={build.features} {content} sheet={counted.sheet} />
      {:else if page === 'Powers'}
        <p class="muted">Pick {counted.powers.of}. You roll the skill Force Use for them.</p>
        <Powers bind:picked={build.powers} rank="novice" />
      {:else if page === 'Gear'}
        <Load sheet={counted.sheet} />
        <Gear {content} bind:weapons={build.weapons} bind:armour={build.armour} />
      {:else}
        <div class="row">
          <Portrait look={heroLook(build.name, counted.sheet)} size={72} />
          <label class="label grow">
            Your hero’s name<input bind:value={build.name} maxlength={limits.name} />
          </label>
        </div>
        {#each counted.problems as problem, index (index)}<p class="toned bad">{problem}</p>{/each}
        {#if unspent && counted.problems.length === 0}<p class="toned mixed">
            You have points left. They are lost if you start now.
          </p>{/if}
      {/if}
    </div>
  {/key}
  {#snippet actions()}
    <div class="tally" role="status">
      <p class="wrap tight">
        {#each budgets as [label, { spent, of }] (label)}
          <span class={['badge', { good: spent === of, mixed: spent > of }]}>{label} {spent}/{of}</span>
        {/each}
      </p>
      <small class="muted">
        Pace {values.pace}, Parry {values.parry}, Toughness {toughnessName(values)}, Charisma {signed(
          values.charisma,
        )}
      </small>
      {#if page !== 'Name' && counted.problems[0]}<p class="toned bad">
          <small>{counted.problems[0]}</small>
        </p>{/if}
    </div>
    <button disabled={at === 0} onclick={() => draft.value.at--}>Back</button>
    {#if page === 'Name'}
      <button class="primary" disabled={!build.name.trim() || counted.problems.length > 0} onclick={finish}>
        Start playing
      </button>
    {:else}
      <button class="primary" onclick={() => draft.value.at++}>Next: {pages[at + 1]}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .tally {
    flex: 0 0 100%;
  }
</style>
