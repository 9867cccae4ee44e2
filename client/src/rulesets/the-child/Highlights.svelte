<script lang="ts">
  import { untrack } from 'svelte';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { statOf, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { statIds, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from './context.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { hero, onclose }: { hero: Hero; onclose: () => void } = $props();
  const context = useGame();
  let picked = $state(untrack(() => [...hero.highlights]));

  async function save(): Promise<void> {
    if (await context.send({ type: 'highlight', hero: hero.id, stats: $state.snapshot(picked) })) onclose();
  }
</script>

<Dialog title="Highlight two stats" icon="highlight" {onclose}>
  <p>Each time you roll one of them, you mark experience. You pick once a session.</p>
  {#each statIds as stat (stat)}
    <Choice
      label="{stats[stat].name} {signed(statOf(hero, stat))}"
      detail={stats[stat].means}
      icon={stat}
      pressed={picked.includes(stat)}
      onclick={() => (picked = [...picked.filter((other) => other !== stat), stat].slice(-2))}
    />
  {/each}
  {#snippet actions()}<button class="primary big" onclick={save}>These two</button>{/snippet}
</Dialog>
