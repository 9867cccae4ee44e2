<script lang="ts">
  import { untrack } from 'svelte';
  import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { providePictures } from '../art/pictures.ts';
  import type { Story } from '../replay/story.ts';
  import { gameFor } from '../rulesets/registry.ts';
  import { fetchedPictures } from '../table/picture-urls.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Poster from './Poster.svelte';

  /** Where a session is picked, and its film begun. */
  const { story }: { story: Story } = $props();
  providePictures(untrack(() => fetchedPictures(story.picture)));
  let picked = $state<number>();

  /** A session that has only just begun has no film yet, so the one before is offered. */
  async function latest(): Promise<Storybook> {
    const book = await story.load('latest');
    return book.sessions > 1 && !book.chapters[0]?.panels.length ? story.load(book.sessions - 1) : book;
  }
</script>

{#key picked}
  <Lazy load={() => Promise.all([picked ? story.load(picked) : latest(), gameFor(story.ruleset).screens()])}>
    {#snippet children([book, { theme }])}
      <Poster {book} {theme} chosen={picked !== undefined} onpick={(session) => (picked = session)} />
    {/snippet}
  </Lazy>
{/key}
