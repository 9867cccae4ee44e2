<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { whyNotEdge } from '@cantina/shared/rulesets/savage/building/build.ts';
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import { describeFeature } from '@cantina/shared/rulesets/savage/lists/features.ts';
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { Advance, Pick } from '@cantina/shared/rulesets/savage/intents.ts';
  import { powersWith, rankOfNext, weighAdvance } from '@cantina/shared/rulesets/savage/building/levels.ts';
  import type { PowerId } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import { dieOn, has, spelt } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import {
    attributeIds,
    dieName,
    fallingTaint,
    knowledgeOf,
    skillIds,
    titled,
    traitName,
    type Attribute,
  } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextForm from '../../../ui/TextForm.svelte';
  import OwnFeature from './OwnFeature.svelte';
  import Powers from './Powers.svelte';

  const { hero, onclose }: { hero: Figure; onclose: () => void } = $props();
  const context = useGame();
  const [content, rank] = $derived([contentOf(context.view.table), rankOfNext(hero)]);
  const kinds = [
    { value: 'skills', label: 'Skills' },
    { value: 'edge', label: 'An edge' },
    { value: 'attribute', label: 'An attribute' },
    { value: 'atone', label: 'Lose 1 Taint' },
  ] as const;
  let kind = $state<Advance['kind']>('skills');
  let skills = $state.raw<string[]>([]);
  let powers = $state.raw<PowerId[]>([]);
  let edge = $state.raw<Pick>();
  let attribute = $state<Attribute>('agility');

  const advances = $derived<Record<Advance['kind'], Advance | undefined>>({
    skills: skills.length > 0 ? { kind: 'skills', skills } : undefined,
    edge: edge ? { kind: 'edge', edge, powers } : undefined,
    attribute: { kind: 'attribute', attribute },
    atone: { kind: 'atone' },
  });
  const advance = $derived(advances[kind]);
  const gain = $derived(advance ? weighAdvance(content, hero, advance) : 'Pick something first.');
  const edges = $derived(
    Object.values(content.features)
      .filter(
        ({ id, kind }) =>
          kind === 'edge' && (!has(hero.sheet, id) || id === 'new-power' || id === 'power-points'),
      )
      .map((listing) => ({ listing, why: whyNotEdge(content, hero.sheet, rank, listing) }))
      .toSorted((a, b) => Number(Boolean(a.why)) - Number(Boolean(b.why))),
  );
  const chosen = $derived(typeof edge === 'string' ? content.features[edge] : edge);
  const rated = (trait: string): string =>
    `${traitName(trait)}${dieOn(hero.sheet, trait) ? ` ${dieName(dieOn(hero.sheet, trait))}` : ''}`;

  function dropEdge(): void {
    [edge, powers] = [undefined, []];
  }

  function take(): void {
    if (advance) void context.send({ type: 'advance', figure: hero.id, advance });
    onclose();
  }
</script>

<Dialog title="A {titled(rank)} level-up for {hero.name}" icon="edge" wide {onclose}>
  <Chips
    legend="Spend it on"
    options={kinds.slice(0, hero.taint > 0 ? 4 : 3)}
    picked={[kind]}
    onpick={(value) => (kind = value)}
  />
  {#if kind === 'skills'}
    <Chips
      legend="One skill, or two that are below their attributes"
      options={[...new Set([...Object.keys(hero.sheet.skills), ...skillIds, ...skills])].map((value) => ({
        value,
        label: rated(value),
      }))}
      picked={skills}
      onpick={(value, on) => (skills = toggled(skills, value, on).slice(-2))}
    />
    <TextForm
      label="A new Knowledge"
      action="Pick"
      most={40}
      onsubmit={async (subject) =>
        subject.trim() && (skills = [spelt(hero.sheet.skills, knowledgeOf(subject.trim()))])}
    />
  {:else if kind === 'attribute'}
    <Chips
      legend="One step, once a rank"
      options={attributeIds.map((value) => ({ value, label: rated(value) }))}
      picked={[attribute]}
      onpick={(value) => (attribute = value)}
    />
  {:else if kind === 'atone'}
    <p>Taint goes from {hero.taint} to {hero.taint - 1}. A hero falls to the dark side at {fallingTaint}.</p>
  {:else if chosen}
    <!-- The other edges make way, or a phone would show its powers several screens down. -->
    <Choice label={chosen.name} detail={describeFeature(chosen)} pressed onclick={dropEdge} />
    <button onclick={dropEdge}>Pick another edge</button>
    {#if typeof edge === 'string' && powersWith(edge) > 0}
      <h3>Pick {counted(powersWith(edge), 'power')}</h3>
      <Powers bind:picked={powers} {rank} known={hero.sheet.powers} />
    {/if}
  {:else}
    <div class="grid">
      {#each edges as { listing, why } (listing.id)}
        <Choice
          label={listing.name}
          detail={describeFeature(listing)}
          {why}
          onclick={() => (edge = listing.id)}
        />
      {/each}
    </div>
    <OwnFeature kinds={['edge']} onadd={(own) => (edge = own)} />
  {/if}
  {#snippet actions()}
    <p class={['toned', typeof gain === 'string' ? 'mixed' : 'good']} role="status">
      {typeof gain === 'string' ? gain : kind === 'atone' ? 'You lose 1 Taint.' : `You gain ${gain.told}.`}
    </p>
    <button class="primary" disabled={typeof gain === 'string'} onclick={take}>Level up</button>
  {/snippet}
</Dialog>

<style>
  [role='status'] {
    flex-basis: 100%;
  }
</style>
