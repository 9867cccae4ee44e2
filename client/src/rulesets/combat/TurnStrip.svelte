<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Order } from '@cantina/shared/rulesets/combat/order.ts';
  import { useTable } from '../../table/context.svelte.ts';

  interface Props {
    order: Order;
    /** `tone` tells the sides apart. Someone who is `out` keeps their place, greyed. */
    describe: (who: Id) => { name: string; tone: 'good' | 'bad'; out?: boolean };
    /** The game's word for waiting, such as "On Hold". */
    holding: string;
    selected?: Id | undefined;
    onpick: (who: Id) => void;
  }

  const { order, describe, holding, selected, onpick }: Props = $props();
  const { Portrait } = useTable().screens;

  let width = $state(320);
  let whole = $state(false);
  const fits = $derived(Math.max(2, Math.floor((width - 60) / 112)));
  // Folded, it shows whoever is up and those who follow, running on into the next round.
  const shown = $derived.by(() => {
    const { slots, current } = order;
    if (whole || slots.length <= fits) return slots;
    const from = Math.max(
      0,
      slots.findIndex(({ who }) => who === current),
    );
    return [...slots.slice(from), ...slots].slice(0, fits);
  });
</script>

<div class="strip row tight" bind:clientWidth={width}>
  <button class="round tile" aria-expanded={whole} onclick={() => (whole = !whole)}>
    Round {order.round}<small>{whole ? 'Fewer' : `All ${order.slots.length}`}</small>
  </button>
  <ol class="grow" style:--fits={fits} aria-label="Turn order">
    {#each shown as { who, mark, stands } (who)}
      {const { name, tone, out } = $derived(describe(who))}
      {const now = $derived(who === order.current)}
      <li aria-current={now ? 'step' : undefined}>
        <button
          class={[tone, { now, spent: out || stands === 'done' }]}
          aria-pressed={selected === undefined ? undefined : who === selected}
          onclick={() => onpick(who)}
        >
          <Portrait character={who} size={24} />
          <span>
            <span class="clip name">{name}</span>
            <small class="clip name">
              {mark}{now ? ' · Now' : out ? ' · Out' : stands === 'holding' ? ` · ${holding}` : ''}
            </small>
          </span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  .strip {
    align-items: start;
    gap: 4px;
    width: 100%;
  }
  .round {
    gap: 0;
    padding: 2px 4px;
    background: var(--panel);
    font-size: 0.75rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(calc(100% / var(--fits) - 4px), 1fr));
    gap: 4px;
  }
  li > button {
    justify-content: start;
    gap: 4px;
    width: 100%;
    padding: 2px 3px;
    border-bottom: 3px solid var(--tone);
    font-size: 0.8125rem;
    text-align: left;
  }
  .name {
    display: block;
  }
  small {
    font-size: 0.75rem;
    font-weight: 400;
  }
  .spent {
    background: var(--page);
    color: var(--muted);
  }
  .now {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
