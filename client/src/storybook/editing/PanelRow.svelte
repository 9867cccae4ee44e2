<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clipped, listed } from '@cantina/shared/engine/words.ts';
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import Badge from '../../ui/Badge.svelte';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    panel: Panel;
    space: string | undefined;
    mark?: string | undefined;
    children: Snippet;
  }

  const { panel, space, mark, children }: Props = $props();
  const { title, quotes, prose, favouriteOf } = $derived(panel);
</script>

<li class="panel">
  <div class="picture"><Thumbnail {panel} {space} /></div>
  <div class="stack tight words">
    {#if title}<b><bdi>{title}</bdi></b>{/if}
    {#each quotes as { by, text }, index (index)}
      <p><i>“<bdi>{clipped(text, 160)}</bdi>”</i> <small class="muted"><bdi>{by}</bdi></small></p>
    {/each}
    {#if prose}<p><bdi>{prose}</bdi></p>{/if}
    {#if mark || favouriteOf.length > 0}
      <div class="wrap tight">
        {#if mark}<Badge icon="edit">{mark}</Badge>{/if}
        {#if favouriteOf.length > 0}<Badge icon="favourite" tone="good">
            Favourite of {listed(favouriteOf)}
          </Badge>{/if}
      </div>
    {/if}
  </div>
  <div class="wrap tight tools">{@render children()}</div>
</li>

<style>
  li {
    display: grid;
    grid-template: 'picture words' 1fr 'picture tools' auto / 15rem minmax(0, 1fr);
    gap: 6px 14px;
  }
  .picture {
    grid-area: picture;
    align-self: start;
    overflow: hidden;
    border-radius: 8px;
  }
  .words {
    grid-area: words;
  }
  .tools {
    grid-area: tools;
  }
  @media (max-width: 44rem) {
    li {
      grid-template: 'picture' 'words' 'tools' / minmax(0, 1fr);
    }
  }
</style>
