<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { nameOf } from '@cantina/shared/rulesets/saga/game.ts';
  import { bandNames } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';
  import Health from './Health.svelte';
  import { marksOf } from '@cantina/shared/rulesets/saga/stage.ts';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const one = $derived(game.combatants[character]);
</script>

{#if one}
  <Health {one} />
  {#each marksOf(game, one) as { icon, tone, text } (text)}<Badge {icon} {tone}>{text}</Badge>{/each}
  {#if one.shifting}
    {const { shift, paid } = $derived(one.shifting)}
    <Badge icon="agility" tone="mixed">
      {paid} paid toward {bandNames[shift.to]} with {nameOf(game, shift.target)}
    </Badge>
  {/if}
  {#if one.recovering > 0}<Badge icon="calm" tone="mixed">Recovering, {one.recovering} of 3</Badge>{/if}
{/if}
