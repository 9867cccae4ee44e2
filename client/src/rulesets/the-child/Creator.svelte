<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import { readyOffers } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import { useGame } from './context.ts';
  import ReadyHeroes from '../pbta/ReadyHeroes.svelte';
  import Portrait from './art/Portrait.svelte';
  import Builder from './Builder.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const context = useGame();
</script>

<ReadyHeroes ready={contentOf(context.view.table).readyHeroes} offers={readyOffers(context.view)} {ondone}>
  {#snippet portrait({ playbook, look })}<Portrait {playbook} {look} size={72} />{/snippet}
  {#snippet builder(onbuilt, onclose)}<Builder {onbuilt} {onclose} />{/snippet}
</ReadyHeroes>
