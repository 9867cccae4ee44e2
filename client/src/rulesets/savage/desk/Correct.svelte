<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { spotOf } from '@cantina/shared/rulesets/savage/field.ts';
  import { playerOf, present, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { Sent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { dieOn, has } from '@cantina/shared/rulesets/savage/sheet.ts';
  import * as terms from '@cantina/shared/rulesets/savage/terms.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import { useGame } from '../context.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextForm from '../../../ui/TextForm.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import DieRow from '../builder/DieRow.svelte';
  import Select from '../Select.svelte';

  const { figure }: { figure: Figure } = $props();
  const context = useGame();
  const { table, game } = $derived(context.view);
  const { sheet, id } = $derived(figure);
  const { titled } = terms;
  let trait = $state('agility');
  const traits = $derived([
    ...new Set([...terms.attributeIds, ...Object.keys(sheet.skills), ...terms.skillIds]),
  ]);
  const fates: Record<terms.Fate, string> = {
    up: 'On their feet',
    out: 'Out of the fight',
    bleeding: 'Bleeding',
    dead: 'Dead',
    fled: 'Ran away',
    wrecked: 'Wrecked',
  };
  const ways = { Up: { x: 0, y: -1 }, Right: { x: 1, y: 0 }, Down: { x: 0, y: 1 }, Left: { x: -1, y: 0 } };

  function set(values: Partial<Sent<'correct'>>): Promise<boolean> {
    return context.send({ ...values, type: 'correct', figure: id });
  }
</script>

<Select
  label="State"
  options={terms.fateIds.map((each) => [each, fates[each]] as const)}
  value={figure.fate}
  onpick={(fate) => set({ fate })}
/>
{#if !sheet.vehicle}<Toggle label="Shaken" on={figure.shaken} onchange={(shaken) => set({ shaken })} />{/if}
{#if sheet.wild || sheet.vehicle}<Stepper
    label="Wounds"
    value={figure.wounds}
    max={3}
    onchange={(wounds) => set({ wounds })}
  />{/if}
{#if sheet.wild}<Stepper
    label="Bennies"
    value={figure.bennies}
    max={99}
    onchange={(bennies) => set({ bennies })}
  />{/if}
{#if sheet.powers.length > 0}
  <Stepper label="Power points" value={figure.points} max={99} onchange={(points) => set({ points })} />
  <Stepper
    label={figure.seat ? `Taint (they fall at ${terms.fallingTaint})` : 'Taint'}
    value={figure.taint}
    max={terms.fallingTaint}
    onchange={(taint) => set({ taint })}
  />
{/if}
{#if figure.seat}<Stepper label="XP" value={figure.xp} max={1000} onchange={(xp) => set({ xp })} />{/if}
{#if has(sheet, 'control-link')}<Toggle
    label="Linked to its control computer"
    on={figure.linked}
    onchange={(linked) => set({ linked })}
  />{/if}
{#if has(sheet, 'berserk')}<Toggle
    label="Raging"
    on={figure.raging}
    onchange={(raging) => set({ raging })}
  />{/if}
{#if present(game).some((each) => !spotOf(game, each))}
  <Stepper
    label="Stated range, in inches"
    value={figure.distance}
    max={1000}
    onchange={(distance) => set({ distance })}
  />
{/if}
<Select
  label="Cover"
  options={terms.coverIds.map((each) => [each, titled(each)] as const)}
  value={figure.cover}
  onpick={(cover) => context.send({ type: 'take-cover', figure: id, cover })}
/>
{#each sheet.weapons as { name, shots }, at (at)}
  {#if shots > 0}<Stepper
      label="{name} shots"
      value={figure.ammo[at] ?? 0}
      max={shots}
      onchange={(left) => set({ ammo: figure.ammo.with(at, left) })}
    />{/if}
{/each}
{#each sheet.shields as { arc, hits }, at (at)}
  <Stepper
    label="Shield hits ({arc})"
    value={figure.shields[at] ?? 0}
    max={hits}
    onchange={(left) => set({ shields: figure.shields.with(at, left) })}
  />
{/each}
{#if sheet.shields.length > 0}<Toggle
    label="The generator works"
    on={figure.generator}
    onchange={(generator) => set({ generator })}
  />{/if}
{#if figure.criticals.length > 0}<button onclick={() => set({ overhaul: true })}>
    Mend every critical hit
  </button>{/if}
{#if game.settings.map}
  <div class="wrap tight">
    {#each figure.at && sheet.vehicle ? Object.entries(ways) : [] as [way, facing] (way)}
      <button onclick={() => context.send({ type: 'place', figure: id, at: figure.at, facing })}>
        Face {way.toLowerCase()}
      </button>
    {/each}
    <button
      onclick={() => context.send({ type: 'place', figure: id, at: figure.at ? null : { x: 1, y: 1 } })}
    >
      {figure.at ? 'Take off the map' : 'Put on the map'}
    </button>
  </div>
{/if}
<div class="panel stack tight">
  <Select
    label="Change a trait’s die"
    options={traits.map((each) => [each, terms.traitName(each)] as const)}
    value={trait}
    onpick={(each) => (trait = each)}
  />
  <DieRow
    label={terms.traitName(trait)}
    die={dieOn(sheet, trait)}
    least={terms.isAttribute(trait) ? 4 : 0}
    most={16}
    onchange={(next) => {
      const die = terms.anyDie.find((each) => each === next);
      if (die !== undefined) void set({ trait: { trait, die } });
    }}
  />
</div>
<Toggle
  label="On the heroes’ side"
  on={figure.side === 'heroes'}
  onchange={(on) => set({ side: on ? 'heroes' : 'foes' })}
/>
{#if playerOf(figure)}
  <Select
    label="Played by"
    options={presentSeats(table).flatMap((seat) =>
      seat.role === 'watcher' ? [] : [[seat.id, seatName(table, seat.id)] as const],
    )}
    value={figure.seat}
    onpick={(seat) => seat && set({ seat })}
  />
{/if}
<TextForm
  label="Name"
  action="Rename"
  value={figure.name}
  most={limits.name}
  onsubmit={(name) => set({ name })}
/>
