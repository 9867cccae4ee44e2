<script lang="ts">
  import { nameOf, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { moveIcon, moveName, moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { holdOffers, insightOffers } from '@cantina/shared/rulesets/the-child/offers/player.ts';
  import type { Hold } from '@cantina/shared/rulesets/the-child/schemas.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Highlights from './Highlights.svelte';

  /** What a hero can use without rolling, kept beside their moves. */
  const { hero }: { hero: Hero } = $props();
  const context = useGame();
  const { game, table } = $derived(context.view);
  const keyOf = ({ move, on }: Hold): string => `${move} ${on}`;
  const pileName = ({ on, count }: Hold): string =>
    `Hold ${count}${on === null ? '' : ` on ${nameOf(game, on)}`}`;
  let opened = $state<string>();
  let highlighting = $state(false);
  const pile = $derived(hero.holds.find((hold) => keyOf(hold) === opened));
  const onclose = (): void => void (opened = undefined);
</script>

<div class="wrap tight pockets">
  {#each hero.holds as hold (keyOf(hold))}
    <button onclick={() => (opened = keyOf(hold))}>
      <Icon name={moveIcon(hold.move)} />{pileName(hold)}<span class="unseen">
        , from {moveName(hold.move, hero)}
      </span>
    </button>
  {/each}
  {#each insightOffers(context.view, hero) as offer, index (index)}
    <button onclick={() => (offer.intent ? context.sendOffered(offer.intent) : notices.show(offer.why))}>
      <Icon name="insight" />{offer.label}
    </button>
  {/each}
  {#if Math.max(hero.firstSession, hero.highlightedIn) < table.session.number}
    <button onclick={() => (highlighting = true)}><Icon name="highlight" />Pick tonight’s highlights</button>
  {/if}
</div>

{#if pile}
  <Dialog title={pileName(pile)} icon={moveIcon(pile.move)} {onclose}>
    <p class="muted">Each of these costs 1 hold.</p>
    {#each holdOffers(context.view, hero, pile) as offer, index (index)}
      {const detail = $derived(moveOf(pile.move, hero)?.action?.spends?.[index]?.detail)}
      <div class="row">
        <OfferButton offer={{ ...offer, detail }} ondone={onclose} />
        <Hear text="{offer.label}. {offer.why ?? detail}" />
      </div>
    {/each}
  </Dialog>
{/if}
{#if highlighting}<Highlights {hero} onclose={() => (highlighting = false)} />{/if}

<style>
  .pockets:not(:has(*)) {
    display: none;
  }
  button {
    position: relative;
    padding: 2px 10px;
    border-color: var(--good);
    color: var(--good);
    font-size: 0.875rem;
  }
</style>
