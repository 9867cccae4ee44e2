<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { savedForLater, type Adventure } from '@cantina/shared/table/adventure.ts';
  import { copyOf, unusedTitle } from '@cantina/shared/table/adventures/copy.ts';
  import { useDesk } from '../mc/desk.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import FileButton from '../ui/FileButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { addAdventureFile, downloadAdventure } from './adventure-file.ts';
  import AdventureTile from './AdventureTile.svelte';
  import Bin from './Bin.svelte';
  import AdventureEditor from './editor/AdventureEditor.svelte';
  import { hasUnsaved } from './editor/editing.svelte.ts';
  import { freshId } from './editor/scenes.ts';
  import Prepared from './Prepared.svelte';

  interface Props {
    /** Without a scene, it starts from its beginning. */
    onplay: (adventure: Id, scene?: Id) => void;
    onfired: () => void;
  }

  const { onplay, onfired }: Props = $props();
  const [context, live, desk] = [useTable(), useLive(), useDesk()];
  const { table, story } = $derived(context.view);
  const own = $derived(Object.values(table.adventures).reverse());
  const ready = $derived(desk.adventures(context.view).filter(({ id }) => !table.adventures[id]));
  const page = 12;
  let most = $state(page);
  let open = $state<Id>();
  let problems = $state.raw<readonly string[]>([]);
  let busy = false;

  async function make(original: Adventure): Promise<void> {
    if (busy) return;
    busy = true;
    const id = freshId();
    const title = unusedTitle(original.title, own);
    let done = true;
    for (const intent of copyOf({ ...original, title }, id)) done &&= await context.send(intent);
    busy = false;
    if (done) open = id;
  }

  function begin(): void {
    const title = 'My adventure';
    const unused = own.find(
      (each) => each.version === 1 && each.scenes.length === 0 && each.title.startsWith(title),
    );
    if (unused) open = unused.id;
    else void make({ id: '', title, pitch: '', minutes: 45, crawl: '', scenes: [] });
  }
</script>

<div class="wrap">
  <button class="primary" onclick={begin}><Icon name="add" />New adventure</button>
  <FileButton
    label="Open a file"
    onfile={async (file) => (problems = await addAdventureFile(live.api, file))}
  />
</div>
{#if problems.length > 0}
  <div class="panel stack tight bad" role="alert">
    <b>That file was not added, and nothing has changed.</b>
    {#each problems as problem, at (at)}<p>{problem}</p>{/each}
  </div>
{/if}
<Prepared {onfired} />
<h3>Your adventures. Only you see them</h3>
<div class="grid" style:--cell="17rem">
  {#each own.slice(0, most) as adventure (adventure.id)}
    {const { id, title, scenes } = $derived(adventure)}
    <AdventureTile {adventure} unsaved={!open && hasUnsaved(context, adventure)}>
      <button class="grow" aria-label="Edit {title}" onclick={() => (open = id)}>
        <Icon name="edit" />Edit
      </button>
      {#if id === savedForLater}
        {#each scenes as scene (scene.id)}
          <button onclick={() => onplay(id, scene.id)}><Icon name="play" />{scene.title}</button>
        {/each}
      {:else if scenes.length > 0}
        <button class="grow" aria-label="Start {title}" onclick={() => onplay(id)}>
          <Icon name="play" />Start
        </button>
        <IconButton
          icon="download"
          label="Download {title}"
          onclick={() => downloadAdventure(live.api, adventure)}
        />
      {/if}
    </AdventureTile>
  {:else}
    <p class="muted">None yet. A scene needs only a title, so your first takes a minute.</p>
  {/each}
</div>
{#if own.length > most}<button onclick={() => (most += page)}>Show earlier</button>{/if}
<Bin />
{#if ready.length > 0}
  <h3>Ready to play, or to make your own</h3>
  <div class="grid" style:--cell="17rem">
    {#each ready as adventure (adventure.id)}
      <AdventureTile {adventure}>
        <button class="grow" aria-label="Copy {adventure.title}" onclick={() => make(adventure)}>
          <Icon name="copy" />Copy
        </button>
        <button class="grow" aria-label="Start {adventure.title}" onclick={() => onplay(adventure.id)}>
          <Icon name="play" />Start
        </button>
      </AdventureTile>
    {/each}
  </div>
{/if}

{#if open}
  <AdventureEditor
    id={open}
    at={story.scene?.source?.adventure === open ? story.scene.source.scene : undefined}
    {onplay}
    onclose={() => (open = undefined)}
  />
{/if}
