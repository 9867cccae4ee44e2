<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { marksOf } from '@cantina/shared/rulesets/savage/stage.ts';
  import Badge from '../../ui/Badge.svelte';
  import { useGame } from './context.ts';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const figure = $derived(game.figures[character]);
</script>

{#each figure ? marksOf(game, figure) : [] as { icon, text, tone }, index (index)}
  <Badge {icon} {tone}>{text}</Badge>
{/each}
