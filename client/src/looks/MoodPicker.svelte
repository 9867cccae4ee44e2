<script lang="ts">
  import { inWords } from '@cantina/shared/engine/words.ts';
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import { times, weathers } from '@cantina/shared/table/looks/parts.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import Swatches from './Swatches.svelte';

  const { backdrop, mood, onchange }: { backdrop: string; mood: Mood; onchange: (mood: Mood) => unknown } =
    $props();
  const tints = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'purple', 'pink', 'rainbow'];
  const rows = [
    ['time', 'Time of day', 'As drawn', times],
    ['weather', 'Weather', 'Clear', weathers],
  ] as const;
</script>

<div class="preview"><Backdrop name={backdrop} {mood} lively /></div>
{#each rows as [part, legend, none, choices] (part)}
  <fieldset>
    <legend>{legend}</legend>
    <div class="grid" style:--cell="4.4rem">
      {#each [undefined, ...choices] as choice (choice ?? none)}
        {const next = $derived({ ...mood, [part]: choice })}
        <button
          type="button"
          class="tile"
          aria-pressed={mood[part] === choice}
          onclick={() => onchange(next)}
        >
          <span><span><Backdrop name={backdrop} mood={next} /></span></span>{choice ? inWords(choice) : none}
        </button>
      {/each}
    </div>
  </fieldset>
{/each}
<Swatches legend="Tint" only={tints} picked={mood.tint} onpick={(tint) => onchange({ ...mood, tint })} />

<style>
  .preview {
    align-self: center;
    width: min(100%, 24rem);
    height: 10rem;
    overflow: hidden;
    border-radius: 10px;
  }
  button {
    padding: 4px;
  }
  span {
    display: block;
    width: 100%;
    height: 44px;
    overflow: hidden;
    border-radius: 7px;
  }
  /* Drawn at twice the size and shrunk, so that enough of the weather shows. */
  span > span {
    width: 200%;
    height: 200%;
    transform: scale(0.5);
    transform-origin: 0 0;
  }
</style>
