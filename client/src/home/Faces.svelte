<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Look } from '@cantina/shared/story/look.ts';
  import { providePictures } from '../art/pictures.ts';
  import Portrait from '../art/Portrait.svelte';
  import type { Api } from '../connection/api.ts';

  /** With no `api`, this browser holds no key that could fetch a drawing. */
  const { looks, api }: { looks: readonly Look[]; api: Api | undefined } = $props();
  const urls = new SvelteMap<string, string>();
  providePictures((hash) => urls.get(hash));

  async function load(picture: string): Promise<void> {
    const blob = await (await api?.fetch('GET', `/pictures/${picture}`))?.blob();
    if (blob) urls.set(picture, await (await import('../drawing/standee.ts')).standeeOf(blob));
  }

  // A face that does not arrive is simply left out.
  $effect(() => looks.forEach((look) => 'picture' in look && void load(look.picture).catch(() => undefined)));
</script>

{#each looks.filter((look) => !('picture' in look) || urls.has(look.picture)) as look, index (index)}
  <Portrait {look} size={36} />
{/each}
