<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isTyping } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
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
  const [tablet, laptop] = [new MediaQuery('min-width: 46rem'), new MediaQuery('min-width: 70rem')];
  const panes = $derived([main, ...(side ? [side] : []), { label: 'Story', icon: 'chat', body: story }]);
  let picked = $state(0);
  const reason = $derived(attention);

  // A phone shows one pane, a tablet the main one and another, and a laptop all.
  const tabs = $derived(laptop.current ? [] : tablet.current ? panes.slice(1) : panes);
  const front = $derived(
    tabs.find((pane) => pane === panes[picked]) ?? (context.isMc || !tablet.current ? tabs[0] : tabs.at(-1)),
  );
  const isShown = (pane: Pane | undefined): boolean => pane === front || !tabs.some((tab) => tab === pane);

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

{#snippet story()}<Story {onrewind} />{/snippet}

<div class="shell">
  <TopBar {menu}>{@render bar?.()}</TopBar>
  <main style:grid-template-columns={laptop.current ? columns : tablet.current ? '1.15fr 1fr' : '1fr'}>
    {#each panes as pane (pane.label)}
      <section
        class={{ tall: tablet.current && pane === main }}
        aria-label={pane.label}
        hidden={!isShown(pane)}
      >
        {@render pane.body()}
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
      </nav>
    {/if}
  </main>
</div>

<style>
  .shell {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  main {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr) auto;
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
  /* Zoomed in, or on its side, a screen has no room for fixed parts. The page scrolls instead. */
  @media (max-height: 32rem) {
    .shell {
      height: auto;
      min-height: 100dvh;
    }
  }
</style>
