<script lang="ts">
  import { stillOf } from '@cantina/shared/story/stage/still.ts';
  import type { AdventureScene } from '@cantina/shared/table/adventure.ts';
  import { useBook } from '../../book/book.svelte.ts';
  import { leastHeight } from '../../stage/blocking.ts';
  import { spaceIn } from '../../stage/space.ts';
  import Stage from '../../stage/Stage.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import { castOf } from './cast.ts';
  import { titleOf } from './scenes.ts';

  const { scene }: { scene: AdventureScene } = $props();
  const [context, book] = [useTable(), useBook()];
  const { id, backdrop, mood, read, cues } = $derived(scene);
  const heroes = $derived(
    stillOf(context.screens.stageSetup, context.view)
      .actors.filter(({ side }) => side === 'hero')
      .map((hero) => ({ ...hero, state: undefined, marks: [] })),
  );
  const actors = $derived([...heroes, ...castOf(context.view.table, book.cards, cues)]);
  const shown = $derived({
    id,
    title: titleOf(scene),
    text: read,
    backdrop,
    mood,
    crawl: false,
    reading: true,
  });
  let [width, head] = $state([0, 0]);
  const floor = $derived(width > 0 ? Math.max(150, leastHeight(actors, width - 4) + 2) : 150);
</script>

<section class="stack tight" aria-label="Preview">
  <h3>On a player’s phone</h3>
  <div class="phone">
    {#if context.arena?.noHeroes}
      <!-- A game of armies has no stage. Its scenes are words beside the map. -->
      <p class="display words">{shown.title}</p>
    {:else}
      <div class="set" style:height="{head + floor + 10}px" bind:clientWidth={width}>
        {#if width > 0}
          <Stage
            still={{ scene: shown, actors, treasures: [], go: null, marks: [] }}
            space={spaceIn(context.screens.theme)}
            {width}
            height={head + floor + 10}
            floor={{ x: 2, y: head, width: width - 4, height: floor }}
          />
        {/if}
        <div class="wrap tight head" bind:clientHeight={head}>
          <p class="display">{shown.title}</p>
          {#each cues.filter(({ kind }) => kind === 'clock') as { label }, at (at)}<Badge icon="clock">
              {label}
            </Badge>{/each}
        </div>
      </div>
    {/if}
    {#if read.trim()}<p class="prose words">{read}</p>{/if}
  </div>
</section>

<style>
  section {
    width: min(100%, 21rem);
    margin: 0 auto;
  }
  .phone {
    overflow: hidden;
    border: solid #000;
    border-width: 14px 6px;
    border-radius: 24px;
    background: var(--panel);
    box-shadow: 0 0 0 2px var(--edge);
  }
  .set {
    position: relative;
    isolation: isolate;
    overflow: hidden;
  }
  .head {
    position: relative;
    align-items: start;
    min-height: 48px;
    padding: 8px 12px 0;
  }
  .display {
    font-size: 1.15rem;
    text-shadow: 0 1px 6px #000;
  }
  .words {
    padding: 10px 14px;
    font-size: 1.05rem;
  }
</style>
