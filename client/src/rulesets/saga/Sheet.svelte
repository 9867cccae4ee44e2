<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { penaltyOf, speedOf, thresholdOf } from '@cantina/shared/rulesets/saga/game.ts';
  import { typedFrom } from '@cantina/shared/rulesets/saga/ready.ts';
  import { helpless, track } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import StatBlock from '../combat/StatBlock.svelte';
  import Badges from './Badges.svelte';
  import BlockDialog from './BlockDialog.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const one = $derived(game.combatants[character] ?? game.departed[character]);
  let editing = $state(false);
</script>

{#if one}
  {const { block } = $derived(one)}
  {const penalty = $derived(penaltyOf(one))}
  {const defence = $derived((label: string, usual: number) => ({ label, usual, value: usual + penalty }))}
  {const traits = $derived([
    block.about,
    block.flyer && 'Flyer',
    block.vehicle && 'Vehicle',
    block.preciseShot && 'Precise Shot',
  ])}
  <div class="stack">
    <StatBlock
      who={one.id}
      name={block.name}
      kind={traits.filter(Boolean).join(' · ')}
      figures={[
        defence('Reflex', block.reflex),
        defence('Fortitude', block.fortitude),
        defence('Will', block.will),
        { label: 'Threshold', value: thresholdOf(one), usual: block.fortitude + block.size },
        { label: 'Speed', value: speedOf(one), usual: block.speed },
        { label: 'Initiative', value: signed(block.initiative) },
        { label: 'Force Points', value: one.forcePoints },
        ...(block.darkSide ? [{ label: 'Dark Side', value: block.darkSide }] : []),
        ...(block.hero ? [{ label: 'Second wind', value: one.winded ? 'Used' : 'Ready' }] : []),
      ]}
      lists={[
        {
          title: 'Attacks',
          rows: block.attacks.map(({ name, kind, bonus, damage }) => ({
            name,
            value: `${signed(bonus)}, ${damage}, ${kind}`,
          })),
        },
        { title: 'Skills', rows: block.skills.map(({ name, bonus }) => ({ name, value: signed(bonus) })) },
      ]}
    >
      <p class="wrap tight"><Badges {character} /></p>
      <ol aria-label="Condition track">
        {#each track as value, step (step)}
          <li class={step === 0 ? 'good' : 'bad'} aria-current={step === one.step ? 'step' : undefined}>
            {step === 0 ? 'Normal' : step === helpless ? 'Helpless' : signed(value)}
          </li>
        {/each}
      </ol>
    </StatBlock>
    {#if context.mayActFor(character) && character in game.combatants}
      <Choice
        label="Change the stat block"
        icon="edit"
        why={game.order && !context.isMc ? 'During a fight, only the MC can change it.' : undefined}
        onclick={() => (editing = true)}
      />
    {/if}
  </div>
  {#if editing}
    <BlockDialog
      title="Change the stat block"
      from={typedFrom(block)}
      onblock={(changed) => context.send({ type: 'change-block', who: character, block: changed })}
      onclose={() => (editing = false)}
    />
  {/if}
{/if}

<style>
  ol {
    display: flex;
    gap: 2px;
  }
  li {
    flex: 1 1 auto;
    padding: 3px 2px;
    border-radius: 6px;
    background: var(--page);
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: center;
  }
  li[aria-current] {
    background: var(--tone);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
