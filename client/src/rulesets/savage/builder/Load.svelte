<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import type { Sheet } from '@cantina/shared/rulesets/savage/schemas.ts';
  import { derive } from '@cantina/shared/rulesets/savage/building/sheet.ts';

  const { sheet }: { sheet: Sheet } = $props();
  const { load, limit, loadPenalty } = $derived(derive(sheet));
</script>

<p class={loadPenalty ? 'toned bad' : 'muted'} role="status">
  You carry {load} of {limit} lb{loadPenalty
    ? `: ${signed(loadPenalty)} to Agility, Strength and their skills`
    : ''}.
</p>

<style>
  p {
    width: 100%;
  }
</style>
