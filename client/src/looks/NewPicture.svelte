<script lang="ts">
  import PhotoButton from '../drawing/PhotoButton.svelte';
  import { upload } from '../drawing/upload.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';

  /** Draws or photographs a picture. The MC's can be used at once, and a player's waits for the MC. */
  const { onpicture }: { onpicture: (hash: string) => void } = $props();
  const [context, live] = [useTable(), useLive()];
  let drawing = $state(false);
  let waiting = $state(false);

  function made(hash: string): void {
    drawing = false;
    if (context.isMc) onpicture(hash);
    else waiting = true;
  }
</script>

<div class="grid" style:--cell="9rem">
  <button type="button" onclick={() => (drawing = true)}><Icon name="brush" />Draw one</button>
  <PhotoButton
    label="Use a photo"
    onphoto={async (picture, name) => made(await upload(live.api, context.isMc, picture, name))}
  />
</div>
{#if waiting}<p class="toned good" role="status">
    The MC has your picture. Ask them to make it your hero.
  </p>{/if}
{#if drawing}
  <Lazy load={() => import('../drawing/Pad.svelte')}>
    {#snippet children({ default: Pad })}<Pad onsent={made} onclose={() => (drawing = false)} />{/snippet}
  </Lazy>
{/if}
