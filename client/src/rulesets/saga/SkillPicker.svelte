<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import type { Block } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { difficulties, skillNames } from '@cantina/shared/rulesets/saga/terms.ts';
  import Stepper from '../../ui/Stepper.svelte';
  import Chips from '../../ui/Chips.svelte';

  let {
    skills,
    also = [],
    skill = $bindable(),
    dc = $bindable(),
  }: { skills: Block['skills']; also?: readonly string[]; skill: string; dc: number | null } = $props();
  const others = $derived(
    [...new Set([...skillNames, 'Initiative', ...also])]
      .sort()
      .filter((each) => !skills.some(({ name }) => name === each)),
  );
</script>

<label class="label">
  Skill
  <select bind:value={skill}>
    {#each skills as { name, bonus }, index (index)}<option value={name}>
        {name}
        {signed(bonus)}
      </option>{/each}
    {#each others as name (name)}<option>{name}</option>{/each}
  </select>
</label>
<Chips
  legend="How hard?"
  options={[
    { value: null, label: 'No DC' },
    ...Object.entries(difficulties).map(([word, value]) => ({ value, label: `${word} ${value}` })),
  ]}
  picked={[dc]}
  onpick={(value) => (dc = value)}
/>
{#if dc !== null}<Stepper label="DC" value={dc} min={1} max={99} onchange={(value) => (dc = value)} />{/if}
