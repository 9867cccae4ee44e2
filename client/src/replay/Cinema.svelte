<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Foyer from '../film/Foyer.svelte';
  import { tabs, type Tab } from '../routes.ts';
  import Storybook from '../storybook/Storybook.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Ribbon from './Ribbon.svelte';
  import type { Replay } from './replay.svelte.ts';
  import ReplayScreen from './ReplayScreen.svelte';
  import type { Story } from './story.ts';

  interface Props {
    story: Story;
    /** The whole log, once it is here. `onwant` asks for it, and `loaded` counts it in. */
    replay: Replay | undefined;
    onwant?: () => void;
    loaded?: number;
    first: Tab;
    ontab?: (tab: Tab) => void;
    offline?: boolean;
    onback?: (() => void) | undefined;
    tools?: Snippet;
    /** For the storybook's tab. It says when the storybook has changed. */
    editor?: Snippet<[onedited: () => void]>;
    sharing?: Snippet<[replay: Replay, tab: Tab, audience: { anonymous: boolean; revealed: boolean }]>;
    /** It is a link with secrets, which is known before its log has come. */
    secrets?: boolean | undefined;
  }

  /** The ways to look back at a table, side by side. */
  const {
    story: ownStory,
    replay: ownReplay,
    onwant,
    loaded = 0,
    first,
    ontab,
    offline,
    onback,
    tools,
    editor,
    sharing,
    secrets,
  }: Props = $props();
  const labels = {
    storybook: ['Storybook', 'recap'],
    film: ['Film', 'film'],
    replay: ['Replay', 'play'],
  } as const;
  let tab = $state(untrack(() => first));
  let sharingOpen = $state(false);
  let audience = $state.raw({ anonymous: true, revealed: false });
  /** While there is one, the page is as its reader would have it. */
  let preview = $state.raw<{ story: Story; replay: Replay }>();
  let edition = $state(0);
  const story = $derived(preview?.story ?? ownStory);
  const replay = $derived(preview?.replay ?? ownReplay);

  $effect(() => {
    if (tab === 'replay' || sharingOpen) untrack(() => onwant?.());
  });

  function turnTo(next: Tab): void {
    tab = next;
    ontab?.(next);
  }
</script>

{#snippet waiting()}
  <p class="muted waiting" role="status">
    Fetching the game…{loaded > 0 ? ` ${loaded.toLocaleString()} moments so far.` : ''}
  </p>
{/snippet}

<svelte:head><title>{story.name} · Cantina {tab}</title></svelte:head>

<!-- A file's replay opens over the home page, which has a main part already. -->
<div class="cinema" role={onback && !tools ? undefined : 'main'}>
  <Ribbon secrets={secrets || replay?.viewer.revealed} onleave={preview && (() => (preview = undefined))} />
  <div class="top">
    <div class="row title">
      {#if onback && !preview}<IconButton icon="back" label="Back" onclick={onback} />{/if}
      <h1 class="clip">{story.name}</h1>
    </div>
    <nav aria-label="Ways to look back">
      {#each tabs as each (each)}
        <button class="quiet" aria-current={each === tab} onclick={() => turnTo(each)}>
          <Icon name={labels[each][1]} />{labels[each][0]}
        </button>
      {/each}
    </nav>
    {#if !offline && !preview}
      {#if tab === 'replay' && replay}<div class="row tight tools">{@render tools?.()}</div>{/if}
      <div class="row tight share">
        {#if tab === 'storybook'}{@render editor?.(() => edition++)}{/if}
        <button onclick={() => (sharingOpen = true)}><Icon name="share" />Share</button>
      </div>
    {/if}
  </div>
  {#if tab === 'film'}
    {#key story}<Foyer {story} />{/key}
  {:else if tab === 'storybook'}
    {#key story}<Storybook {story} {offline} {edition} />{/key}
  {:else if !replay}
    {@render waiting()}
  {:else}
    {#key replay}<ReplayScreen {replay} />{/key}
  {/if}
</div>

{#if sharingOpen && !preview}
  <Dialog title="Share" icon="share" onclose={() => (sharingOpen = false)}>
    {#if replay}
      <Lazy load={() => Promise.all([import('./Share.svelte'), import('./own-story.ts')])}>
        {#snippet children([{ default: Share }, { storyOf }])}
          <Share
            {replay}
            bind:audience
            onpreview={(theirs) => (preview = { story: storyOf(theirs), replay: theirs })}
          >
            {@render sharing?.(replay, tab, audience)}
          </Share>
        {/snippet}
      </Lazy>
    {:else}{@render waiting()}{/if}
  </Dialog>
{/if}

<style>
  .cinema {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 20rem;
    background: var(--page);
  }
  .top {
    display: grid;
    grid-template: 'title tabs tools share' / minmax(0, 1fr) auto auto auto;
    padding: 4px 8px;
  }
  .title {
    grid-area: title;
  }
  h1 {
    font-size: 1.05rem;
  }
  nav {
    display: flex;
    grid-area: tabs;
  }
  nav button {
    flex: 1 1 auto;
    padding: 0 10px;
    border-radius: 0;
    outline-offset: -3px;
  }
  [aria-current='true'] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
  }
  .tools {
    grid-area: tools;
    justify-content: end;
  }
  .tools:has(:global(*)),
  .share {
    margin-left: 6px;
  }
  .share {
    grid-area: share;
  }
  .waiting {
    margin: auto;
    padding: 16px;
  }
  @media (max-width: 54rem) and (min-height: 32.01rem), (max-width: 36rem) {
    .top {
      grid-template: 'title share' 'tabs tabs' 'tools tools' / minmax(0, 1fr) auto;
    }
    .tools:has(:global(*)) {
      margin: 4px 0 0;
    }
    nav button {
      padding: 0 4px;
    }
  }
</style>
