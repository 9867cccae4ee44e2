<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import { readyOffers } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import { useGame } from './context.ts';
  import ReadyHeroes from '../pbta/ReadyHeroes.svelte';
  import { heroLook } from '@cantina/shared/rulesets/the-child/look.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { sky } from './theme.ts';
  import Builder from './Builder.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const context = useGame();
</script>

<ReadyHeroes ready={contentOf(context.view.table).readyHeroes} offers={readyOffers(context.view)} {ondone}>
  {#snippet portrait({ playbook, look })}<Portrait
      look={heroLook({ playbook, look })}
      {sky}
      size={72}
    />{/snippet}
  {#snippet builder(onbuilt, onclose)}<Builder {onbuilt} {onclose} />{/snippet}
</ReadyHeroes>
