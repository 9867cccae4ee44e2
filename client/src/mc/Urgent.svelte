<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import OfferButton from '../table/actions/OfferButton.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { useDesk } from './desk.ts';
  import HandedIn from './HandedIn.svelte';
  import Knocks from './Knocks.svelte';
  import NextAdventure from './NextAdventure.svelte';

  const { onundo }: { onundo: (entry: Id | undefined) => void } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const { table } = $derived(context.view);
  const arrived = $derived(
    context.cast.filter(
      ({ id, seat }) =>
        table.session.open && table.sittingOut.includes(id) && context.live?.online.includes(seat),
    ),
  );
  const offers = $derived([
    ...desk.urgent(context.view),
    ...arrived.map(({ id: character, name }): Offer => ({
      group: 'rescue',
      label: `Bring ${name} in`,
      detail: 'Sitting out, but online',
      icon: 'hero',
      intent: { type: 'sit-out', character, out: false },
    })),
  ]);
  // An adventure starts with its first scene, or everyone would still stand in the last one's.
  let picking = $state(false);
  const lastBy = (seat: Id): Id | undefined =>
    context.source.feed.findLast(({ id, actor }) => actor === seat && !context.cancelled.has(id))?.id;
</script>

<!-- Pinned above the desk, so that no child stays benched because the MC had scrolled. -->
<div class="stack tight pinned">
  <Knocks />
  <HandedIn />

  {#if offers.length > 0 && !context.told}
    <div class="panel urgent grid" style:--cell="12rem">
      {#each offers as offer, index (index)}
        {#if offer.intent?.type === 'start-adventure'}
          <button class="primary next" onclick={() => (picking = true)}>
            <Icon name="scene" />{offer.label}
          </button>
        {:else}<OfferButton {offer} />{/if}
      {/each}
    </div>
  {/if}

  {#each presentSeats(table).filter(({ signal }) => signal) as { id: seat, signal, handFor } (seat)}
    {const character = $derived(
      handFor ??
        context.cast.find((member) => member.seat === seat && !table.sittingOut.includes(member.id))?.id,
    )}
    <div class="panel urgent wrap">
      <p class="row grow">
        <Icon name={signal === 'oops' ? 'undo' : 'hand'} size={26} />
        <span>
          <b>{handFor ? context.nameOf(handFor) : seatName(table, seat)}</b>
          {signal === 'oops' ? 'says “Oops!”' : 'has a hand up.'}
        </span>
      </p>
      {#if signal === 'oops'}
        <button class="primary" onclick={() => onundo(lastBy(seat))}>Take it back…</button>
      {:else if character}
        <button class="primary" onclick={() => context.send({ type: 'spotlight', character })}>
          Their go
        </button>
      {/if}
      <button onclick={() => context.send({ type: 'signal', signal: null, seat })}>Seen</button>
    </div>
  {/each}
</div>

{#if picking}<NextAdventure onclose={() => (picking = false)} />{/if}

<style>
  .pinned {
    flex: none;
    max-height: 45%;
    padding: 8px 10px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  .pinned:not(:has(*)) {
    display: none;
  }
  .panel {
    flex: none;
    justify-content: end;
    padding: 6px;
  }
  .next {
    grid-column: 1 / -1;
  }
  p.grow {
    flex-basis: 13rem;
  }
</style>
