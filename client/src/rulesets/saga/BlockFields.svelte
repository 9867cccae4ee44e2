<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { lookIds, most, weaponKinds } from '@cantina/shared/rulesets/saga/terms.ts';
  import Chips from '../../ui/Chips.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  let { block = $bindable() }: { block: TypedBlock } = $props();
  const numbers = [
    { key: 'hp', label: 'Hit points', min: 1, max: 9999 },
    { key: 'reflex', label: 'Reflex', min: 0, max: 99 },
    { key: 'fortitude', label: 'Fortitude', min: 0, max: 99 },
    { key: 'will', label: 'Will', min: 0, max: 99 },
    { key: 'initiative', label: 'Initiative', min: -99, max: 99 },
    { key: 'speed', label: 'Speed', min: 0, max: 99 },
    { key: 'size', label: 'Size bonus', min: -99, max: 99 },
    { key: 'constitution', label: 'Constitution', min: 0, max: 99 },
    { key: 'forcePoints', label: 'Force Points', min: 0, max: 99 },
  ] as const;
  const traits = [
    { value: 'hero', label: 'Hero' },
    { value: 'flyer', label: 'Flyer' },
    { value: 'vehicle', label: 'Vehicle' },
    { value: 'preciseShot', label: 'Precise Shot' },
  ] as const;
</script>

<div class="grid" style:--cell="8.5rem">
  <label class="label">Name<input bind:value={block.name} required maxlength={limits.name} /></label>
  <label class="label">What they are<input bind:value={block.about} maxlength={limits.name} /></label>
  <label class="label">
    Emblem<select bind:value={block.look}>
      {#each lookIds as look (look)}<option>{look}</option>{/each}
    </select>
  </label>
</div>
<div class="grid" style:--cell="5.6rem">
  {#each numbers as { key, label, min, max } (key)}
    <label class="label">{label}<input type="number" bind:value={block[key]} required {min} {max} /></label>
  {/each}
</div>
<small class="muted">
  The damage threshold is Fortitude plus the size bonus: {block.fortitude + block.size}.
</small>
<Chips
  legend="Traits"
  options={traits}
  picked={traits.map(({ value }) => value).filter((value) => block[value])}
  onpick={(value, on) => (block[value] = on)}
/>

{#each block.attacks as attack, index (index)}
  <fieldset class="stack tight">
    <legend>Attack {index + 1}</legend>
    <div class="row tight">
      <input aria-label="Weapon" bind:value={attack.name} required maxlength={limits.name} />
      <IconButton
        icon="delete"
        label="Remove attack {index + 1}"
        onclick={() => block.attacks.splice(index, 1)}
      />
    </div>
    <div class="grid" style:--cell="5.6rem">
      <label class="label">
        Kind<select bind:value={attack.kind}>
          {#each weaponKinds as kind (kind)}<option>{kind}</option>{/each}
        </select>
      </label>
      <label class="label">
        Bonus<input type="number" bind:value={attack.bonus} required min="-99" max="99" />
      </label>
      <label class="label">
        Damage<input bind:value={attack.damage} required maxlength="12" autocapitalize="off" />
      </label>
    </div>
  </fieldset>
{/each}
{#if block.attacks.length < most.attacks}
  <button
    type="button"
    onclick={() => block.attacks.push({ name: 'Blaster pistol', kind: 'pistol', bonus: 0, damage: '3d6' })}
  >
    <Icon name="add" />Add an attack
  </button>
{/if}

{#each block.skills as skill, index (index)}
  <div class="skill">
    <input
      aria-label="Skill {index + 1}"
      placeholder="Skill"
      bind:value={skill.name}
      required
      maxlength={limits.name}
    />
    <input
      aria-label="Skill {index + 1} bonus"
      type="number"
      bind:value={skill.bonus}
      required
      min="-99"
      max="99"
    />
    <IconButton
      icon="delete"
      label="Remove skill {index + 1}"
      onclick={() => block.skills.splice(index, 1)}
    />
  </div>
{/each}
{#if block.skills.length < most.skills}
  <button type="button" onclick={() => block.skills.push({ name: '', bonus: 0 })}>
    <Icon name="add" />Add a skill
  </button>
{/if}

<style>
  .skill {
    display: grid;
    grid-template-columns: 1fr 4.5rem auto;
    gap: 6px;
  }
</style>
