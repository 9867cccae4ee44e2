<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import PhotoButton from '../drawing/PhotoButton.svelte';
  import { upload } from '../drawing/upload.ts';
  import Picture from '../art/Picture.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import UsePicture from '../mc/UsePicture.svelte';

  const { onshown }: { onshown: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const { table } = $derived(context.view);
  const all = $derived(Object.entries(table.pictures).reverse());
  const page = 12;
  let most = $state(page);
  let drawing = $state(false);
  let using = $state<string>();

  async function show(picture: string | null): Promise<void> {
    if (await context.send({ type: 'show-picture', picture })) onshown();
  }

  async function showSheet(): Promise<void> {
    if (table.blank || (await context.send({ type: 'show-sheet' }))) onshown();
  }
</script>

<div class="grid" style:--cell="10rem">
  <PhotoButton label="Add a picture" onphoto={(picture, name) => upload(live.api, true, picture, name)} />
  <button onclick={() => (drawing = true)}><Icon name="brush" />Draw one</button>
  <button onclick={showSheet}><Icon name="people" />Blank sheet</button>
</div>
<p class="muted">
  Nobody else sees a picture until you show or use it. A photo loses its place and date first.
  {#if all.length > 0}This table has {all.length} of {limits.pictures}.{/if}
</p>
<div class="grid" style:--cell="20rem">
  {#each all.slice(0, most) as [hash, name] (hash)}
    {const shown = $derived(table.picture === hash)}
    {const from = $derived(table.handedIn[hash]?.seat)}
    <div class="row tight">
      <Choice
        label={name}
        detail={shown ? 'Tap to put it away' : 'Tap to show everyone'}
        badge={from && `From ${seatName(table, from)}`}
        pressed={shown}
        onclick={() => show(shown ? null : hash)}
      >
        <Picture {hash} />
      </Choice>
      <button class="tile use" aria-label="Use or delete {name}" onclick={() => (using = hash)}>
        <Icon name="just-works" />Use or delete
      </button>
    </div>
  {/each}
</div>
{#if all.length > most}<button onclick={() => (most += page)}>Show earlier</button>{/if}

{#if drawing}
  <Lazy load={() => import('../drawing/Pad.svelte')}>
    {#snippet children({ default: Pad })}
      <Pad onsent={(hash) => ([drawing, using] = [false, hash])} onclose={() => (drawing = false)} />
    {/snippet}
  </Lazy>
{:else if using && using in table.pictures}
  <UsePicture picture={using} onused={onshown} onclose={() => (using = undefined)} />
{/if}

<style>
  .use {
    align-self: stretch;
    width: 4rem;
    font-size: 0.8125rem;
    line-height: 1.05;
  }
</style>
