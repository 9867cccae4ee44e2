<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';

  const { character }: { character: Id } = $props();
  const context = useTable();
</script>

<Toggle
  label="Sitting out"
  detail="For a hero whose player is away"
  on={context.view.table.sittingOut.includes(character)}
  onchange={(out) => context.send({ type: 'sit-out', character, out })}
/>
