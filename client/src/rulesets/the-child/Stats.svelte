<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import { statOf, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { statIds, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Icon from '../../ui/Icon.svelte';
  import Highlights from './Highlights.svelte';

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
  const mayPick = $derived(
    editable && (context.isMc || hero.highlightedIn !== context.view.table.session.number),
  );
  let picking = $state(false);
</script>

<ul>
  {#each statIds as stat (stat)}
    {const lit = $derived(hero.highlights.includes(stat))}
    <li class={['stack centred', { lit }]}>
      <Icon name={stat} size={24} />
      <span class="display">{signed(statOf(hero, stat))}</span>{stats[stat].name}
    </li>
  {/each}
</ul>
<div class="row">
  <small class="grow muted">
    Rolling {hero.highlights.map((stat) => stats[stat].name).join(' or ')} marks experience.
  </small>
  {#if mayPick}<button class="on-screen" onclick={() => (picking = true)}>
      <Icon name="highlight" />Highlights
    </button>{/if}
</div>
{#if picking}<Highlights {hero} onclose={() => (picking = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 3px;
  }
  li {
    gap: 0;
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--raised);
    font-size: 0.75rem;
  }
  @media screen {
    .lit {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
  .display {
    font-size: 1.25rem;
  }
</style>
