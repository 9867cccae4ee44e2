<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { whyNotPower } from '@cantina/shared/rulesets/savage/building/build.ts';
  import { powerIds, powers, type PowerId } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import type { Rank } from '@cantina/shared/rulesets/savage/terms.ts';
  import Choice from '../../../ui/Choice.svelte';

  let {
    picked = $bindable(),
    rank,
    known = [],
  }: { picked: PowerId[]; rank: Rank; known?: readonly PowerId[] } = $props();
</script>

<div class="grid">
  {#each powerIds.filter((id) => !known.includes(id)) as id (id)}
    {const { name, text, icon, dark } = $derived(powers[id])}
    <Choice
      label={dark ? `${name} (dark)` : name}
      detail={text}
      {icon}
      tone={dark && 'dark'}
      why={whyNotPower(rank, id)}
      pressed={picked.includes(id)}
      onclick={() => (picked = toggled(picked, id, !picked.includes(id)))}
    />
  {/each}
</div>
