<script lang="ts">
  import { untrack } from 'svelte';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { providePictures } from '../art/pictures.ts';
  import Portrait from '../art/Portrait.svelte';
  import type { Api } from '../connection/api.ts';
  import { fetchedPictures } from '../art/picture-urls.ts';

  /** With no `api`, this browser holds no key that could fetch a drawing. */
  const { looks, api }: { looks: readonly Look[]; api: Api | undefined } = $props();
  const urlOf = untrack(() => (api ? fetchedPictures((hash) => api.picture(hash)) : () => undefined));
  providePictures(urlOf);
  // A face that does not arrive is simply left out.
  const arrived = $derived(looks.filter((look) => !('picture' in look) || urlOf(look.picture, 'standing')));
</script>

{#each arrived as look, index (index)}
  <Portrait {look} size={36} />
{/each}
