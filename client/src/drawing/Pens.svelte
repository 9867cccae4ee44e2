<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capital } from '@cantina/shared/engine/words.ts';
  import { inkNames, nibs, type Pen } from '@cantina/shared/table/pictures/sheet.ts';
  import { paints, widths } from './ink.ts';

  interface Props {
    pen: Pen;
    /** Another tool is in hand. */
    idle: boolean;
    onpick: (pen: Pen) => void;
    /** The other tools. */
    children: Snippet;
  }

  const { pen, idle, onpick, children }: Props = $props();
</script>

<div class="colours" role="group" aria-label="Colours">
  {#each inkNames as colour (colour)}
    <button
      class="square"
      aria-label={capital(colour)}
      aria-pressed={!idle && pen.colour === colour}
      onclick={() => onpick({ ...pen, colour })}
    >
      <span style:width="28px" style:background={paints[colour]}></span>
    </button>
  {/each}
</div>
<div role="group" aria-label="Pens and tools" data-repeats>
  {#each nibs as nib (nib)}
    <button
      class="square"
      aria-label="{capital(nib)} pen"
      aria-pressed={pen.nib === nib}
      onclick={() => onpick({ ...pen, nib })}
    >
      <span class="nib" style:height="{widths[nib] / 4}px"></span>
    </button>
  {/each}
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
    gap: 4px;
  }
  .colours {
    grid-template-columns: repeat(5, 1fr);
  }
  span {
    height: 28px;
    border: 1px solid var(--edge);
    border-radius: 14px;
  }
  .nib {
    width: 30px;
    border: 0;
    background: var(--text);
    rotate: -30deg;
  }
</style>
