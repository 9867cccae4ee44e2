<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import BigScreen from '../table/layout/BigScreen.svelte';
  import { TableContext, provideTable } from '../table/context.svelte.ts';
  import Announcer from '../table/scene/Announcer.svelte';
  import Ending from '../table/scene/Ending.svelte';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Takeover from '../table/interruptions/Takeover.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import Controls from './Controls.svelte';
  import type { Film } from './film.svelte.ts';
  import Recap from './Recap.svelte';
  import { saveWebPage } from './web-page.ts';

  interface Props {
    film: Film;
    recap?: boolean;
    offline?: boolean;
    onback?: (() => void) | undefined;
    tools?: Snippet;
    sharing?: Snippet;
  }

  const { film, recap = false, offline = false, onback, tools, sharing }: Props = $props();
  untrack(() => provideTable(new TableContext(film.screens, film)));
  const show = useShow();
  let reading = $state(untrack(() => recap));
  let sharingOpen = $state(false);
  const name = $derived(film.timeline.stateAfter(film.length).table.name);
  const hardMove = $derived(film.fresh.find(({ lines }) => lines.some(({ takeover }) => takeover)));
</script>

<svelte:head><title>{name} · Cantina replay</title></svelte:head>

<!-- A file's replay opens over the home page, which has a main part already. -->
<div class="cinema" role={onback && !tools ? undefined : 'main'}>
  <div class="wrap tight top">
    <div class="row grow title">
      {#if onback}<IconButton icon="back" label="Back" onclick={onback} />{/if}
      <h1 class="clip">{name}</h1>
    </div>
    {#if !reading}{@render tools?.()}{/if}
    <button onclick={() => (reading = !reading)}>
      <Icon name={reading ? 'film' : 'recap'} />{reading ? 'Replay' : 'Recap'}
    </button>
    {#if !offline}<button onclick={() => (sharingOpen = true)}><Icon name="share" />Share</button>{/if}
  </div>
  {#if reading}
    <Recap {film} />
  {:else}
    <BigScreen>
      {#if hardMove}{#key hardMove.id}<div class="over"><Takeover item={hardMove} /></div>{/key}{/if}
      {#if show.finale && show.finale.item === film.moment}<div class="over ending">
          <Ending finale={show.finale} />
        </div>{/if}
    </BigScreen>
    <Controls {film} />
    <Announcer />
  {/if}
</div>

{#if sharingOpen}
  <Dialog title="Share" icon="share" onclose={() => (sharingOpen = false)}>
    <Choice
      label="Save as a web page"
      detail="One file that replays offline, with public events only"
      icon="film"
      onclick={() => attempt(() => saveWebPage(film, false))}
    />
    {#if film.viewer.role === 'mc'}
      <Choice
        label="Save it with secrets"
        detail="Hidden threats and whispered temptations too, but no private chat"
        icon="hidden"
        onclick={() => attempt(() => saveWebPage(film, true))}
      />
    {/if}
    {@render sharing?.()}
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
    justify-content: end;
    padding: 4px 8px;
  }
  .title {
    flex-basis: 4rem;
    min-width: 6rem;
  }
  h1 {
    font-size: 1.05rem;
  }
  .over {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .ending {
    flex-direction: column;
    overflow-y: auto;
  }
</style>
