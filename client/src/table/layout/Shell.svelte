<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { standstill } from '@cantina/shared/table/state.ts';
  import JustCaught from '../../moments/JustCaught.svelte';
  import RememberButton from '../../moments/RememberButton.svelte';
  import { Remembering } from '../../moments/remembering.svelte.ts';
  import { isTyping } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTable } from '../context.svelte.ts';
  import Story from '../feed/Story.svelte';
  import TopBar from './TopBar.svelte';

  interface Pane {
    readonly label: string;
    readonly icon: string;
    readonly body: Snippet;
  }

  interface Props {
    main: Pane;
    side?: Pane | undefined;
    /** The widths of three panes side by side. */
    columns: string;
    /** When this changes to something, the main pane comes to the front. */
    attention?: string;
    bar?: Snippet;
    menu?: Snippet<[close: () => void]>;
    onrewind?: (entry: string) => void;
  }

  const { main, side, columns, attention, bar, menu, onrewind }: Props = $props();
  const context = useTable();
  // A phone on its side is as wide as a tablet, and still has room for only one pane.
  const tablet = new MediaQuery('(min-width: 46rem) and (min-height: 32.01rem)');
  const laptop = new MediaQuery('(min-width: 70rem) and (min-height: 32.01rem)');
  const panes = $derived([main, ...(side ? [side] : []), { label: 'Story', icon: 'chat', body: story }]);
  // The MC has the vote on the desk.
  const vote = $derived(context.isMc || standstill(context.view.table) ? undefined : context.view.story.vote);
  const remembering = new Remembering(context);
  const plays = $derived(context.viewer.role !== 'watcher');
  let picked = $state(0);
  const reason = $derived(attention);

  // A phone shows one pane, a tablet the main one and another, and a laptop all.
  const tabs = $derived(laptop.current ? [] : tablet.current ? panes.slice(1) : panes);
  const front = $derived(
    tabs.find((pane) => pane === panes[picked]) ?? (context.isMc || !tablet.current ? tabs[0] : tabs.at(-1)),
  );
  const isShown = (pane: Pane | undefined): boolean => pane === front || !tabs.some((tab) => tab === pane);

  // A pane is not drawn until it is first looked at, and then keeps what is typed in it.
  let known: string[] = [];
  const opened = $derived(
    (known = panes.filter((pane) => known.includes(pane.label) || isShown(pane)).map(({ label }) => label)),
  );

  const said = $derived(context.source.feed.findLast(({ lines }) => lines.some(({ chat }) => chat))?.id);
  // svelte-ignore state_referenced_locally
  let read = $state(said);

  $effect(() => {
    if (isShown(panes.at(-1))) read = said;
  });
  $effect(() => {
    if (reason && !untrack(() => tablet.current) && !isTyping()) picked = 0;
  });
</script>

{#snippet story()}<Story {onrewind} hidden={!isShown(panes.at(-1))} />{/snippet}

<div class="shell">
  <TopBar {menu}>
    {@render bar?.()}
    {#if plays && tablet.current}<RememberButton {remembering} />{/if}
  </TopBar>
  <JustCaught {remembering} />
  {#if context.told && context.viewer.role === 'player'}
    <Lazy load={() => import('../../storyteller/Asides.svelte')}>
      {#snippet children({ default: Asides })}<Asides />{/snippet}
    </Lazy>
  {/if}
  {#if vote}
    {const current = $derived(vote)}
    <Lazy load={() => import('../votes/Ballot.svelte')}>
      {#snippet children({ default: Ballot })}<Ballot vote={current} />{/snippet}
    </Lazy>
  {/if}
  <main style:--columns={laptop.current ? columns : tablet.current ? '1.15fr 1fr' : '1fr'}>
    {#each panes as pane (pane.label)}
      <section
        class={{ tall: tablet.current && pane === main }}
        aria-label={pane.label}
        hidden={!isShown(pane)}
      >
        {#if pane === main || opened.includes(pane.label)}{@render pane.body()}{/if}
      </section>
    {/each}
    {#if tabs.length > 1}
      <nav aria-label="Screens">
        {#each tabs as pane (pane.label)}
          <button
            class="quiet grow"
            aria-current={pane === front}
            onclick={() => (picked = panes.indexOf(pane))}
          >
            <Icon name={pane.icon} size={22} />{pane.label}
            {#if pane === panes.at(-1) && read !== said}<span class="dot">
                <span class="unseen">(new message)</span>
              </span>{/if}
          </button>
        {/each}
        <!-- A phone's top bar is full, and this is where a thumb is. -->
        {#if plays && !tablet.current}<RememberButton {remembering} />{/if}
      </nav>
    {/if}
  </main>
</div>

<style>
  .shell {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
  }
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / var(--columns);
    min-height: 0;
  }
  section:not([hidden]) {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .tall {
    grid-row: span 2;
  }
  .tall ~ section {
    border-left: 1px solid var(--line);
  }
  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  nav button {
    min-height: 48px;
    padding: 0 4px;
    border-radius: 0;
    outline-offset: -3px;
  }
  nav [aria-current='true'] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
  }
  .dot {
    position: relative;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--good);
  }
  /* On a phone's side, the tabs stand in a rail at the left. */
  @media (max-height: 32rem) and (min-width: 34rem) {
    main {
      grid-template: minmax(0, 1fr) / auto 1fr;
    }
    section {
      grid-area: 1 / 2;
    }
    nav {
      flex-direction: column;
      width: 4.25rem;
      border-top: 0;
      border-right: 1px solid var(--line);
    }
    nav button {
      flex-direction: column;
      gap: 2px;
      font-size: 0.8125rem;
    }
    nav [aria-current='true'] {
      box-shadow: inset 3px 0 var(--accent);
    }
  }
  /* Zoomed far in, a screen has no room for fixed parts. The page scrolls instead. */
  @media (max-height: 32rem) and (max-width: 33.99rem) {
    .shell {
      height: auto;
      min-height: 100dvh;
    }
  }
</style>
