<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted, signed } from '@cantina/shared/engine/words.ts';
  import { describeFeature } from '@cantina/shared/rulesets/savage/lists/features.ts';
  import { heroes, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { describeArmour, describeWeapon } from '@cantina/shared/rulesets/savage/lists/gear.ts';
  import { levelUpsLeft } from '@cantina/shared/rulesets/savage/building/levels.ts';
  import { criticalWords } from '@cantina/shared/rulesets/savage/narration/dice.ts';
  import { powers } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import { derive, dieOn, toughnessName } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import { dieOf, valuesOf } from '@cantina/shared/rulesets/savage/planning/values.ts';
  import { attributeIds, dieName, rankAt, titled, traitName } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import StatBlock from '../combat/StatBlock.svelte';
  import Badges from './Badges.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const figure = $derived(game.figures[character]);
  let open = $state<'level' | 'gear' | 'retire'>();
  const onclose = (): void => void (open = undefined);

  function kindOf({ sheet, seat, xp, fallen }: Figure): string {
    if (seat) return `${fallen ? 'Fallen' : titled(rankAt(xp))} ${sheet.kind}, ${xp} XP`;
    return sheet.vehicle ? 'Vehicle' : sheet.wild ? 'Wild Card' : 'Extra';
  }

  function numbersOf(of: Figure): { label: string; value: string | number; usual?: string | number }[] {
    const [now, usual] = [valuesOf(game, of), derive(of.sheet)];
    return [
      ...(of.sheet.vehicle ? [] : attributeIds).map((each) => ({
        label: titled(each),
        value: dieName(dieOf(game, of, each)),
        usual: dieName(dieOn(of.sheet, each)),
      })),
      { label: 'Pace', value: now.pace, usual: usual.pace },
      { label: 'Parry', value: now.parry, usual: usual.parry },
      { label: 'Toughness', value: toughnessName(now), usual: toughnessName(usual) },
      ...(of.seat ? [{ label: 'Charisma', value: signed(now.charisma) }] : []),
    ];
  }

  function listsOf(of: Figure): { title: string; rows: { name: string; value: string }[] }[] {
    const { sheet, ammo, broken } = of;
    const { load, limit, loadPenalty, points } = derive(sheet);
    const shots = (at: number, most: number): string => (most > 0 ? `, ${ammo[at]} of ${most} shots` : '');
    return [
      {
        title: sheet.vehicle ? 'Its own crew' : 'Skills',
        rows: Object.keys(sheet.skills).map((skill) => ({
          name: traitName(skill),
          value: dieName(dieOf(game, of, skill)),
        })),
      },
      {
        title: 'Gear',
        rows: [
          ...sheet.weapons.map((each, at) => ({
            name: each.name,
            value: broken.includes(at) ? 'Destroyed' : describeWeapon(each) + shots(at, each.shots),
          })),
          ...(sheet.armour
            ? [
                {
                  name: sheet.armour.name,
                  value: `${describeArmour(sheet.armour)}${sheet.heavyArmour ? ', Heavy Armor' : ''}`,
                },
              ]
            : []),
          ...sheet.shields.map(({ arc, toughness, hits, heavy }) => ({
            name: arc === 'all' ? 'Shield' : `${titled(arc)} shield`,
            value: `Toughness ${toughness}, ${counted(hits, 'hit')}${heavy ? ', Heavy Armor' : ''}${of.generator ? '' : ', no generator'}`,
          })),
          ...(of.seat
            ? [
                {
                  name: 'Load',
                  value: `${load} of ${limit} lb${loadPenalty ? `, ${signed(loadPenalty)}` : ''}`,
                },
              ]
            : []),
        ],
      },
      {
        title: `Powers (${of.points} of ${points} points)`,
        rows: sheet.powers.map((id) => ({ name: powers[id].name, value: powers[id].text })),
      },
      {
        title: 'Edges and hindrances',
        rows: sheet.features.map((each) => ({ name: each.name, value: describeFeature(each) })),
      },
      {
        title: 'Critical hits',
        rows: of.criticals.map((each) => ({ name: titled(each), value: criticalWords[each] })),
      },
    ];
  }
</script>

{#if figure}
  {const yours = $derived(context.mayActFor(character) && heroes(game).includes(figure))}
  <StatBlock
    who={figure.id}
    name={figure.name}
    kind={kindOf(figure)}
    figures={numbersOf(figure)}
    lists={listsOf(figure)}
  >
    <p class="wrap tight"><Badges {character} /></p>
    {#if yours && levelUpsLeft(figure) > 0}
      <Choice
        label="Level up"
        detail="{levelUpsLeft(figure)} to spend"
        icon="edge"
        tone="good"
        onclick={() => (open = 'level')}
      />
    {/if}
  </StatBlock>
  {#if yours}
    <p class="wrap tight own">
      {#if game.order && !context.isMc}
        <span class="muted grow">Gear is picked between fights.</span>
      {:else}
        <button onclick={() => (open = 'gear')}>Change gear</button>
      {/if}
      <button class="quiet" onclick={() => (open = 'retire')}>Retire</button>
    </p>
    {#if open === 'level'}
      <Lazy load={() => import('./builder/LevelUp.svelte')}>
        {#snippet children({ default: LevelUp })}<LevelUp hero={figure} {onclose} />{/snippet}
      </Lazy>
    {:else if open === 'gear'}
      <Lazy load={() => import('./builder/Equip.svelte')}>
        {#snippet children({ default: Equip })}<Equip hero={figure} {onclose} />{/snippet}
      </Lazy>
    {:else if open === 'retire'}
      <Confirm
        title="Retire {figure.name}?"
        yes="Retire"
        onyes={() => context.send({ type: 'retire', figure: character })}
        {onclose}
      >
        <p>They leave the story, and you can pick or build another hero.</p>
      </Confirm>
    {/if}
  {/if}
{/if}

<style>
  .own {
    margin-top: var(--gap);
  }
</style>
