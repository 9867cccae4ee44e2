<script lang="ts">
  import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
  import Pages from './Pages.svelte';

  /** The storybook as a page of its own. */
  const { book }: { book: Storybook } = $props();
</script>

<svelte:head><title>{book.title}</title></svelte:head>

<main>
  <h1 class="unseen">{book.title}: the storybook</h1>
  <Pages {book} />
</main>
