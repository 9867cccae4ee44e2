<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { one, whyNotAct, whyOut } from '@cantina/shared/rulesets/saga/actions.ts';
  import { opponentsOf } from '@cantina/shared/rulesets/saga/game.ts';
  import {
    atoneOffer,
    avoidOffers,
    flankOffer,
    ownOffers,
  } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import { actionIds } from '@cantina/shared/rulesets/saga/terms.ts';
  import Lines from '../../table/feed/Lines.svelte';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import { useGame } from './context.ts';
  import { settle } from '../../ui/arrival.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import TextForm from '../../ui/TextForm.svelte';
  import AttackDialog from './AttackDialog.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import PositionDialog from './PositionDialog.svelte';

  const { character, children }: { character: Id; children?: Snippet } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const purpose = useDraft('force-point', '');
  const who = $derived(game.combatants[character]);
  const isUp = $derived(game.order?.current === character);
  // On a phone the rings push the story out of sight, so a player's own roll is shown by their thumb.
  const rolled = $derived(
    context.source.feed.slice(-1).find(({ lines }) => {
      const thrown = lines.filter(({ dice }) => dice);
      return !context.isMc && thrown.length > 0 && thrown.every((line) => line.who === character);
    }),
  );
  type Page = 'attack' | 'position' | 'flank' | 'more' | 'check' | 'force' | 'atone';
  // A dialog closes when the turn starts or ends, or another combatant comes to the front.
  const moment = $derived(`${character} ${isUp}`);
  let page = $derived.by((): Page | undefined => void moment);
  const onclose = (): void => void (page = undefined);
  const open = (next: Page) => (): void => void (page = next);
  const send =
    ({ intent }: Offer) =>
    (): void =>
      void (intent && context.sendOffered(intent));
</script>

{#snippet tile(label: string, icon: string, why: string | undefined, onclick: () => void)}
  <button
    class="tile"
    aria-disabled={why ? true : undefined}
    onclick={() => (why ? notices.show(why) : onclick())}
  >
    <Icon name={icon} size={26} />{label}
  </button>
{/snippet}

{#if who}
  {const own = $derived(ownOffers(context.view, who))}
  {const force = $derived(own['spend-force-point'])}
  {const atone = $derived(atoneOffer(context.view, who))}
  {const avoids = $derived(avoidOffers(context.view, who))}
  {#if rolled && game.order}{#key rolled.id}<div class="rolled"><Lines item={rolled} /></div>{/key}{/if}
  {#if isUp}
    <div class="row tight">
      <ul class="wrap tight grow" aria-label="Actions left">
        {#each actionIds.toReversed() as action (action)}
          {const left = $derived(game.actions[action])}
          <li class={['badge', left > 0 ? 'good' : 'spent']}>
            {action}{left > 1 ? ` × ${left}` : ''}{#if left === 0}<span class="unseen">: spent</span>{/if}
          </li>
        {/each}
      </ul>
      {@render children?.()}
    </div>
    {#key character}
      <div class="tiles" {@attach settle}>
        {@render tile('Attack', 'fight', whyNotAct(context.view, who, one('standard')), open('attack'))}
        {@render tile('Position', 'agility', undefined, open('position'))}
        {@render tile(avoids.length > 0 ? 'Avoid Flank' : 'Flank', 'separated', undefined, open('flank'))}
        {@render tile('More', 'more', undefined, open('more'))}
        {@render tile('End turn', 'next', own['end-turn'].why, send(own['end-turn']))}
      </div>
    {/key}
  {:else}
    <div class="tiles">
      {#if own['step-in'].intent}{@render tile('Step in', 'spotlight', undefined, send(own['step-in']))}{/if}
      {@render tile('Skill check', 'dice', whyOut(context.view, who), open('check'))}
      {@render tile('More', 'more', undefined, open('more'))}
      {@render children?.()}
    </div>
  {/if}

  {#if page === 'attack'}
    <AttackDialog {who} {onclose} />
  {:else if page === 'position'}
    <PositionDialog {who} {onclose} />
  {:else if page === 'check'}
    <CheckDialog {who} {onclose} />
  {:else if page === 'flank'}
    {const flanks = $derived(opponentsOf(game, who).map((target) => flankOffer(context.view, who, target)))}
    <Dialog title="Flanks" icon="separated" {onclose}>
      {#each [...avoids, ...flanks].toSorted((a, b) => Number(!a.intent) - Number(!b.intent)) as offer, index (index)}
        <OfferButton {offer} ondone={onclose} />
      {/each}
    </Dialog>
  {:else if page === 'more'}
    <Dialog title="More for {who.block.name}" icon="more" {onclose}>
      <div class="stack tight">
        {#if isUp}<Choice
            label="Skill check"
            detail="Any skill, with or without a DC"
            icon="dice"
            onclick={open('check')}
          />{/if}
        {#each [own['second-wind'], own.recover, ...(isUp ? [own.aim, own.delay] : [])] as offer (offer.label)}
          <OfferButton {offer} ondone={onclose} />
        {/each}
        <Choice
          label={force.label}
          detail={force.detail}
          icon={force.icon}
          why={force.why}
          onclick={open('force')}
        />
        {#if who.block.darkSide}
          <Choice
            label={atone.label}
            detail={atone.detail}
            icon={atone.icon}
            why={atone.why}
            onclick={open('atone')}
          />
        {/if}
      </div>
    </Dialog>
  {:else if page === 'force' || page === 'atone'}
    {const spending = $derived(page === 'force' ? force : atone)}
    <Dialog title={spending.label} icon={spending.icon} {onclose}>
      {#if page === 'atone'}<p>{atone.detail}.</p>{/if}
      <TextForm
        label={page === 'force' ? 'What for?' : 'How do you make amends?'}
        action="Spend it"
        most={limits.line}
        draft={purpose}
        onsubmit={async (text) => {
          const done = spending.intent && (await context.sendOffered({ ...spending.intent, text }));
          if (done) onclose();
          return done;
        }}
      />
    </Dialog>
  {/if}
{/if}

<style>
  .rolled {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }
  .tiles {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 4px;
  }
  .tile {
    font-size: 0.8125rem;
    line-height: 1.05;
  }
  .tile:not([aria-disabled]) {
    border-color: var(--edge);
  }
  li {
    position: relative;
    text-transform: capitalize;
  }
  .spent {
    border-style: dashed;
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
