<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Inspect from './Inspect.svelte';
  import Roster from './Roster.svelte';

  const { onpick }: { onpick?: ((thing: Id) => void) | undefined } = $props();
  let looking = $state<Id>();
</script>

<Roster onpick={onpick ?? ((id) => (looking = id))} />
{#if looking}<Inspect who={looking} onclose={() => (looking = undefined)} />{/if}
