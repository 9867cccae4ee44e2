<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import { readyOffers } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';
  import { useGame } from './context.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import ReadyHeroes from '../pbta/ReadyHeroes.svelte';
  import { heroLook } from '@cantina/shared/rulesets/clone-wars/look.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const context = useGame();
</script>

<ReadyHeroes ready={contentOf(context.view.table).readyHeroes} offers={readyOffers(context.view)} {ondone}>
  {#snippet portrait({ playbook, look })}<Portrait look={heroLook({ playbook, look })} size={64} />{/snippet}
  {#snippet builder(onbuilt, onclose)}
    <Lazy load={() => import('./Builder.svelte')}>
      {#snippet children({ default: Builder })}<Builder {onbuilt} {onclose} />{/snippet}
    </Lazy>
  {/snippet}
</ReadyHeroes>
