<script lang="ts">
  import Hear from '../../ui/Hear.svelte';
  import Lines from '../../table/feed/Lines.svelte';
  import { useGame } from './context.ts';

  /** Under the map there is no stage to keep a roll in view, and subtitles leave the dice out. */
  const context = useGame();
  // The scene shows its own words, and a whisper should not be left lying on the main screen.
  const latest = $derived(
    context.source.feed.findLast(
      ({ lines }) => lines.length > 0 && !lines.some(({ secret, chat }) => secret && chat),
    ),
  );
  const repeats = $derived(
    latest?.lines.some(
      ({ chapter }) =>
        chapter && (chapter.kind === 'temptation' || chapter.title === context.view.story.scene?.title),
    ),
  );
</script>

{#if latest && !repeats}
  {#key latest.id}
    <div class="panel row" role="group" aria-label="Just now">
      <Lines item={latest} />
      <Hear text={latest.lines.map(({ text }) => text).join(' ')} />
    </div>
  {/key}
{/if}

<style>
  div {
    min-height: 50px;
    padding: 2px 2px 2px 10px;
  }
  div > :global(.lines) {
    padding: 6px 0;
  }
</style>
