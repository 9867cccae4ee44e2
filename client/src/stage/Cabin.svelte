<script lang="ts">
  import type { Position } from './blocking.ts';

  /** A deck and a canopy round those who are aboard, who would otherwise stand outside their ship. */
  const { crew }: { crew: readonly Position[] } = $props();
  const unit = $derived(Math.max(...crew.map((place) => place.unit)));
  const left = $derived(Math.min(...crew.map(({ box }) => box.x)));
  const right = $derived(Math.max(...crew.map(({ box }) => box.x + box.width)));
  const top = $derived(Math.min(...crew.map(({ y, tall }) => y - tall)) - unit * 0.14);
  const deck = $derived(Math.max(...crew.map(({ y }) => y)) - unit * 0.08);
</script>

<div
  style:translate="{left}px {top}px"
  style:width="{right - left}px"
  style:height="{deck - top}px"
  style:font-size="{unit / 10}px"
></div>

<style>
  div {
    position: absolute;
    border: 0.25em solid #aab6d6;
    border-bottom: 0;
    border-radius: 2.5em 5em 0 0;
    background: linear-gradient(115deg, #bfe6ff38, #12204a99 30%, #12204a99 80%, #bfe6ff38);
  }
  div::after {
    position: absolute;
    inset: 100% -0.9em auto -0.5em;
    height: 1.9em;
    border: 0.15em solid #171528;
    border-radius: 0.4em 1.6em 2.4em 0.8em;
    background: linear-gradient(#aab6d6 55%, #ffb547 0 68%, #566087 0);
    box-shadow: -0.9em 0 1em -0.2em #45b4ff;
    content: '';
  }
</style>
