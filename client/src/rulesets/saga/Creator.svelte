<script lang="ts">
  import { heroesAt } from '@cantina/shared/rulesets/saga/content.ts';
  import { readyOffers } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { useGame } from './context.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import { catchFocus, settle } from '../../ui/arrival.ts';
  import Choice from '../../ui/Choice.svelte';
  import BlockDialog from './BlockDialog.svelte';
  import { blockLook } from '@cantina/shared/rulesets/saga/look.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const context = useGame();
  const offers = $derived(readyOffers(context.view));
  const typing = useDraft('building', false);
  let busy = false;

  async function take(block: TypedBlock): Promise<boolean> {
    if (busy) return false;
    busy = true;
    const taken = await context.send({ type: 'create-hero', block });
    busy = false;
    if (!taken) return false;
    typing.discard();
    ondone();
    return true;
  }
</script>

<h2 tabindex="-1" {@attach catchFocus}>Who will you be?</h2>
<!-- The list holds still as others pick, so that a tap cannot land on a different hero. -->
<div class="grid" {@attach settle}>
  <Choice
    label="Use my own character"
    detail="Paste or type the numbers from your sheet"
    icon="edit"
    onclick={() => (typing.value = true)}
  />
  {#each heroesAt(context.view.table) as block, index (index)}
    {const offer = $derived(offers.find(({ label }) => label === block.name))}
    <Choice
      label={block.name}
      detail={[block.about, `${block.hp} hp`, block.attacks[0]?.name].filter(Boolean).join(' · ')}
      why={offer ? offer.why : 'Someone has taken this hero.'}
      onclick={() => take(block)}
    >
      <Portrait look={blockLook(block)} size={56} down={!offer} />
    </Choice>
  {/each}
</div>

{#if typing.value}<BlockDialog title="Your character" hero onblock={take} onclose={typing.discard} />{/if}
