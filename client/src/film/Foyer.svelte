<script lang="ts">
  import { untrack } from 'svelte';
  import { providePictures } from '../art/pictures.ts';
  import type { Story } from '../replay/story.ts';
  import { gameFor } from '../rulesets/registry.ts';
  import { fetchedPictures } from '../art/picture-urls.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Poster from './Poster.svelte';

  /** Where a session is picked, and its film begun. */
  const { story }: { story: Story } = $props();
  providePictures(untrack(() => fetchedPictures(story.picture)));
  let picked = $state<number>();
</script>

{#key picked}
  <Lazy load={() => Promise.all([story.load(picked ?? 'latest'), gameFor(story.ruleset).screens()])}>
    {#snippet children([book, { theme }])}
      <Poster {book} {theme} {picked} onpick={(session) => (picked = session)} />
    {/snippet}
  </Lazy>
{/key}
