<script lang="ts">
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Badge from '../../ui/Badge.svelte';
  import { useTable } from '../context.svelte.ts';

  const { actor }: { actor: Actor } = $props();
  const context = useTable();
</script>

{#each actor.marks.filter(({ forMc }) => !forMc || context.isMc) as { icon, text, tone }, index (index)}
  <Badge {icon} {tone}>{text}</Badge>
{/each}
