<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { marksPerAdvance, scars } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';
  import HarmBadge from './HarmBadge.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
</script>

{#if hero}
  <HarmBadge harm={hero.harm} />
  {#each hero.scars as scar (scar)}<Badge icon="scar" tone="bad">{scars[scar]}</Badge>{/each}
  <Badge icon="barter">{hero.barter} barter</Badge>
  <Badge icon="experience">{hero.experience} of {marksPerAdvance} marks</Badge>
  {#if hero.insight}<Badge icon="insight" tone="good">Insight</Badge>{/if}
  {#each hero.forwards as { id, value, source } (id)}
    <Badge icon="forward" tone={value > 0 ? 'good' : 'bad'}>{signed(value)} {source}</Badge>
  {/each}
{/if}
