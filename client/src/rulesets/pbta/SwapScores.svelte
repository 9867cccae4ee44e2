<script lang="ts" generics="Stat extends string, Scores extends { [Each in Stat]?: number | undefined }">
  import { signed } from '@cantina/shared/engine/words.ts';
  import Choice from '../../ui/Choice.svelte';

  interface Props {
    ids: readonly Stat[];
    terms: Record<Stat, { readonly name: string; readonly means: string }>;
    scores: Scores;
  }

  let { ids, terms, scores = $bindable() }: Props = $props();
  let lifted = $state<Stat>();

  function tap(stat: Stat): void {
    if (lifted) scores = { ...scores, [lifted]: scores[stat], [stat]: scores[lifted] };
    lifted = lifted ? undefined : stat;
  }
</script>

<p role="status">
  {lifted
    ? `Now tap the one to swap with ${terms[lifted].name}.`
    : 'Bigger is better. These are fine as they are, or tap two to swap them.'}
</p>
<div class="stack tight">
  {#each ids.filter((stat) => stat in scores) as stat (stat)}
    <Choice
      label={terms[stat].name}
      detail={terms[stat].means}
      icon={stat}
      pressed={lifted === stat}
      onclick={() => tap(stat)}
    >
      <span class="display">{signed(scores[stat] ?? 0)}</span>
    </Choice>
  {/each}
</div>

<style>
  span {
    width: 2.2rem;
    font-size: 1.4rem;
    text-align: center;
  }
</style>
