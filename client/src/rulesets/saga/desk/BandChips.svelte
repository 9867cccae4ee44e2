<script lang="ts">
  import { bandIds, bandNames, type Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import Chips from '../../../ui/Chips.svelte';

  let { legend, band = $bindable() }: { legend: string; band: Band } = $props();
</script>

<Chips
  {legend}
  options={bandIds.map((value) => ({ value, label: bandNames[value] }))}
  picked={[band]}
  onpick={(value) => (band = value)}
/>
