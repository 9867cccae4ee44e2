<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { lookIds } from '@cantina/shared/rulesets/savage/bestiary.ts';
  import type { Content } from '@cantina/shared/rulesets/savage/content.ts';
  import type { Block } from '@cantina/shared/rulesets/savage/packs/schemas.ts';
  import { powerIds, powers } from '@cantina/shared/rulesets/savage/powers.ts';
  import { arcIds, titled } from '@cantina/shared/rulesets/savage/terms.ts';
  import { ratingFrom } from '@cantina/shared/rulesets/savage/written.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Select from '../Select.svelte';

  let { block = $bindable(), content }: { block: Block; content: Content } = $props();
  let traits = $state(block.traits.join(', '));
  const unread = $derived(block.traits.find((each) => !ratingFrom(each)));
  const printed = ['pace', 'parry', 'toughness'] as const;
  const named = (all: Content['features' | 'weapons']): { value: string; label: string }[] =>
    Object.values(all).map(({ id, name }) => ({ value: id, label: name }));

  function read(): void {
    block.traits = traits.split(/[,;\n]/).flatMap((each) => each.trim() || []);
  }

  const addWeapon = (): number =>
    block.ownWeapons.push({
      name: 'Cannon',
      damage: '3d8',
      range: 24,
      rof: 1,
      shots: 0,
      ap: 0,
      reach: 0,
      weight: 0,
      tags: [],
    });
  const addShield = (): number => block.shields.push({ arc: 'all', toughness: 15, hits: 3, heavy: false });
</script>

<div class="stack tight">
  <label class="label">Name<input bind:value={block.name} maxlength={limits.name} /></label>
  <Select
    label="Picture"
    options={lookIds.map((id) => [id, titled(id)] as const)}
    value={block.look}
    onpick={(look) => (block.look = look)}
  />
  <Toggle label="A Wild Card" on={block.wild} onchange={(on) => (block.wild = on)} />
  <Toggle
    label="A vehicle"
    detail="Its traits are those of its own crew"
    on={block.vehicle}
    onchange={(on) => (block.vehicle = on)}
  />
  <label class="label">
    Traits. An attribute left out is d6
    <textarea bind:value={traits} oninput={read} rows="2" placeholder="Vigor d8, Shooting d8, Notice d6"
    ></textarea>
  </label>
  {#if unread}<p class="toned mixed">“{unread}” is not a trait and a die yet.</p>{/if}
  <div class="grid" style:--cell="5.5rem">
    {#each printed as value (value)}
      <label class="label">
        {titled(value)}
        <input
          type="number"
          min="0"
          placeholder="By rule"
          value={block[value]}
          oninput={({ currentTarget: input }) =>
            (block[value] = input.value === '' ? undefined : input.valueAsNumber)}
        />
      </label>
    {/each}
  </div>
  <Stepper
    label="Armour, added to Toughness"
    value={block.armour}
    max={100}
    onchange={(value) => (block.armour = value)}
  />
  <Toggle label="Heavy Armor" on={block.heavyArmour} onchange={(on) => (block.heavyArmour = on)} />
  <Stepper label="Size" value={block.size} min={-2} max={10} onchange={(value) => (block.size = value)} />
  <Chips
    legend="Weapons"
    options={named(content.weapons)}
    picked={block.weapons}
    onpick={(id, on) => (block.weapons = toggled(block.weapons, id, on))}
  />
  {#each block.ownWeapons as weapon, at (at)}
    <div class="panel stack tight">
      <label class="label">Weapon<input bind:value={weapon.name} maxlength={limits.name} /></label>
      <label class="label">
        Damage, such as 3d8 or STR+2<input bind:value={weapon.damage} maxlength="12" />
      </label>
      <Stepper
        label="Short range, or 0"
        value={weapon.range}
        max={250}
        onchange={(value) => (weapon.range = value)}
      />
      <Stepper label="RoF" value={weapon.rof} min={1} max={6} onchange={(value) => (weapon.rof = value)} />
      <Stepper label="AP" value={weapon.ap} max={100} onchange={(value) => (weapon.ap = value)} />
      <button class="quiet" onclick={() => block.ownWeapons.splice(at, 1)}>Remove this weapon</button>
    </div>
  {/each}
  {#each block.shields as shield, at (at)}
    <div class="panel stack tight">
      <Select
        label="Shield arc"
        options={arcIds.map((id) => [id, titled(id)] as const)}
        value={shield.arc}
        onpick={(arc) => (shield.arc = arc)}
      />
      <Stepper
        label="Shield Toughness"
        value={shield.toughness}
        min={1}
        max={200}
        onchange={(value) => (shield.toughness = value)}
      />
      <Stepper
        label="Hits"
        value={shield.hits}
        min={1}
        max={20}
        onchange={(value) => (shield.hits = value)}
      />
      <Toggle label="It counts as Heavy Armor" on={shield.heavy} onchange={(on) => (shield.heavy = on)} />
      <button class="quiet" onclick={() => block.shields.splice(at, 1)}>Remove this shield</button>
    </div>
  {/each}
  <div class="wrap tight">
    <button disabled={block.ownWeapons.length >= 6} onclick={addWeapon}>Add a weapon of my own</button>
    <button disabled={block.shields.length >= 4} onclick={addShield}>Add a shield</button>
  </div>
  <Chips
    legend="Edges and the like"
    options={named(content.features)}
    picked={block.edges}
    onpick={(id, on) => (block.edges = toggled(block.edges, id, on))}
  />
  <Chips
    legend="Powers, which need the Arcane Background"
    options={powerIds.map((value) => ({ value, label: powers[value].name }))}
    picked={block.powers}
    onpick={(id, on) => (block.powers = toggled(block.powers, id, on))}
  />
</div>
