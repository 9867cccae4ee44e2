<script lang="ts">
  import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { days } from '@cantina/shared/storybook/days.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import Figure from '../art/Figure.svelte';
  import { extentOf } from '../art/figure.ts';
  import { backdropOf } from '../stage/space.ts';
  import Frame, { frame } from './Frame.svelte';

  const { book }: { book: Storybook } = $props();
  const mostDrawn = 8;
  const [first, last] = $derived([book.chapters[0], book.chapters.at(-1)]);
  const everyone = $derived([
    ...new Map(book.chapters.flatMap(({ heroes }) => heroes).map((hero) => [hero.id, hero])).values(),
  ]);
  const party = $derived(everyone.slice(-mostDrawn));
  const across = $derived(party.reduce((width, { look }) => width + extentOf(look).width + 0.15, 0));
  const unit = $derived(Math.min(150, (frame.width - 30) / across));
  const scene = $derived(
    last?.panels.find(({ id }) => id === last.highPoint)?.after.scene ?? last?.panels.at(-1)?.after.scene,
  );
</script>

<div class="cover">
  <p class="game">{book.game}</p>
  <h2>{book.title}</h2>
  <Frame>
    <div class="behind"><Backdrop name={backdropOf(scene, book.space)} mood={scene?.mood} /></div>
    <div class="party">
      {#each party as { id, look } (id)}<Figure
          {look}
          unit={Math.min(unit, 210 / extentOf(look).height)}
        />{/each}
    </div>
  </Frame>
  {#if first && last}
    {#if everyone.length > 0}<p class="starring">Starring {listed(everyone.map(({ name }) => name))}</p>{/if}
    <p>{days(first.dates.from, last.dates.to)}</p>
  {:else}
    <p class="starring">The story is still to come.</p>
  {/if}
</div>

<style>
  .cover {
    display: grid;
    align-content: center;
    gap: 0.8em;
    padding: 1.6em max(0.8em, 9%);
    border-radius: 16px;
    background: linear-gradient(#1b2558, #0a0e1c);
    color: #eef1fa;
    print-color-adjust: exact;
    text-align: center;
  }
  .game {
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  h2 {
    color: #ffb547;
    font-size: clamp(1.9em, 8cqw, 3.4em);
    text-wrap: balance;
  }
  .behind {
    position: absolute;
    inset: -20% 0 0;
  }
  .party {
    position: absolute;
    inset: 0 15px 14px;
    display: flex;
    align-items: end;
    justify-content: space-evenly;
  }
  .party > :global(svg) {
    overflow: visible;
  }
  .starring {
    font-size: 1.2em;
    font-weight: 700;
    text-wrap: balance;
  }
  @media print {
    .cover {
      height: 96vh;
      break-after: page;
    }
  }
</style>
