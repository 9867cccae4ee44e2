<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { effectsOf } from '@cantina/shared/rulesets/clone-wars/effects.ts';
  import { shipOf } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { marksOf } from '@cantina/shared/rulesets/clone-wars/stage.ts';
  import { escortIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const hero = $derived(context.view.game.heroes[character]);
</script>

{#if hero}
  {const ship = $derived(shipOf(context.view.game, hero))}
  {#each marksOf(hero) as { icon, tone, text } (text)}
    <Badge {icon} {tone}>{text}{icon === 'injured' && hero.shrugging ? ' (just a scratch)' : ''}</Badge>
  {/each}
  {#if ship}<Badge icon="ship">Aboard</Badge>{/if}
  {#each hero.forwards as { id, value, source } (id)}
    <Badge icon="edge" tone={value > 0 ? 'good' : 'bad'}>{signed(value)} {source}</Badge>
  {/each}
  {#if context.viewer.role === 'mc' && effectsOf(hero, 'fights-only').length > 0}
    <Badge icon="peace">{hero.hasFought ? 'Has fought: fair game' : 'Enemies leave alone'}</Badge>
  {/if}
  {#each escortIds.filter((kind) => hero[kind] > 0) as kind (kind)}
    <small class="muted">{hero[kind]} {hero[kind] === 1 ? kind.slice(0, -1) : kind}</small>
  {/each}
{/if}

<style>
  small {
    font-weight: 400;
  }
</style>
