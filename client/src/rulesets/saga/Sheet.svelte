<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { penaltyOf, speedOf, thresholdOf } from '@cantina/shared/rulesets/saga/game.ts';
  import { typedFrom } from '@cantina/shared/rulesets/saga/ready.ts';
  import { helpless, knackIds, knackNames, most, track } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import StatBlock from '../combat/StatBlock.svelte';
  import Badges from './Badges.svelte';
  import BlockDialog from './BlockDialog.svelte';
  import DarkTrack from './DarkTrack.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const one = $derived(game.combatants[character] ?? game.departed[character]);
  let page = $state<'block' | 'level' | 'knacks'>();
  const onclose = (): void => void (page = undefined);
  const fighting = $derived(
    game.order && !context.isMc ? 'During a fight, only the MC can change it.' : undefined,
  );

  /** "Surge: jump much further" is a name and a note. */
  function rowOf(line: string): { name: string; value: string } {
    const [, name = line, value = ''] = /^(.+?)(?:: | [-–] )(.+)$/.exec(line) ?? [];
    return { name, value };
  }
</script>

{#if one}
  {const { block } = $derived(one)}
  {const penalty = $derived(penaltyOf(one))}
  {const defence = $derived((label: string, usual: number) => ({ label, usual, value: usual + penalty }))}
  {const traits = $derived([
    block.level && `Level ${block.level}`,
    block.about,
    block.flyer && 'Flyer',
    block.vehicle && 'Vehicle',
    block.preciseShot && 'Precise Shot',
  ])}
  {const next = $derived((block.level ?? 1) + 1)}
  {const isHero = $derived(Boolean(one.seat ?? one.fallenFrom))}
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
        ...(block.darkSide && !isHero ? [{ label: 'Dark Side', value: block.darkSide }] : []),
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
        ...knackIds.map((knack) => ({ title: knackNames[knack], rows: (block[knack] ?? []).map(rowOf) })),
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
      {#if isHero}<DarkTrack {block} />{/if}
    </StatBlock>
    {#if context.mayActFor(character) && character in game.combatants}
      <div class="stack tight">
        {#if (isHero || block.hero) && next <= most.level}
          <Choice
            label="Level up"
            detail="To level {next}, when the MC says so"
            icon="advance"
            why={fighting}
            onclick={() => (page = 'level')}
          />
        {/if}
        <Choice
          label="Feats and powers"
          detail="Add or remove them"
          icon="force"
          why={fighting}
          onclick={() => (page = 'knacks')}
        />
        <Choice label="Change the stat block" icon="edit" why={fighting} onclick={() => (page = 'block')} />
      </div>
    {/if}
  </div>
  {#if page === 'knacks'}
    <Lazy load={() => import('./KnacksDialog.svelte')}>
      {#snippet children({ default: KnacksDialog })}<KnacksDialog who={one} {onclose} />{/snippet}
    </Lazy>
  {:else if page}
    {const rising = $derived(page === 'level')}
    <BlockDialog
      title={rising ? 'Level up' : 'Change the stat block'}
      hint={rising ? 'Raise what the new level gives you. New feats and powers go at the bottom.' : undefined}
      from={{ ...typedFrom(block), darkSide: undefined, ...(rising && { level: next }) }}
      onblock={(changed) => context.send({ type: 'change-block', who: character, block: changed })}
      {onclose}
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
