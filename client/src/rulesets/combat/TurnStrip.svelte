<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Order } from '@cantina/shared/rulesets/combat/order.ts';
  import { usePlace } from '../../table/place.svelte.ts';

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
  const { Portrait } = usePlace().kit;

  // scrollIntoView would also move the page, under a thumb that is about to tap.
  function centre(item: HTMLElement): void {
    const list = item.parentElement;
    list?.scrollTo({ left: item.offsetLeft - (list.clientWidth - item.clientWidth) / 2 });
  }
</script>

<div class="strip row tight">
  <p class="round"><small>Round</small><span class="display">{order.round}</span></p>
  <ol class="row grow" aria-label="Turn order">
    {#each order.slots as { who, mark, stands } (who)}
      {const { name, tone, out } = $derived(describe(who))}
      {const now = $derived(who === order.current)}
      <li aria-current={now ? 'step' : undefined} {@attach now && centre}>
        <button
          class={[tone, { now, spent: out || stands === 'done' }]}
          aria-pressed={selected === undefined ? undefined : who === selected}
          onclick={() => onpick(who)}
        >
          <Portrait character={who} size={28} />
          <span>
            <span class="clip name">{name}</span>
            <small>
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
    width: 100%;
  }
  .round {
    display: grid;
    flex: none;
    padding: 4px 6px;
    border-radius: 10px;
    background: var(--panel);
    line-height: 1.1;
    text-align: center;
  }
  ol {
    position: relative;
    gap: 4px;
    padding: 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  li {
    flex: none;
  }
  button {
    padding: 2px 8px 2px 4px;
    border-bottom: 3px solid var(--tone);
    font-size: 0.8125rem;
    text-align: left;
  }
  .name {
    display: block;
    max-width: 7.5rem;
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
