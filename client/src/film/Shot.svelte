<script lang="ts">
  import type { Staged } from '@cantina/shared/film/clip.ts';
  import Confetti from '../stage/Confetti.svelte';
  import Stage from '../stage/Stage.svelte';
  import Sum from '../art/Sum.svelte';

  interface Props {
    clip: Staged;
    width: number;
    height: number;
    /** How much of the ground is kept clear for words. */
    clear: number;
    space: string;
  }

  /** The table's own stage, through a camera. */
  const { clip, width, height, clear, space }: Props = $props();
  const { still, shot, roll, place, mood } = $derived(clip);
  let cheering = false;
  // Once thrown, it goes on falling.
  const cheered = $derived((cheering ||= shot?.line.beat?.kind === 'finale'));
  const sky = $derived(height > 400 ? 120 : 104);
  const withoutWorking = (title: string): string => title.replace(/( \([^()]*\))+$/, '');
</script>

<div class={['set', mood, { 'red-room': mood === 'tempted' }]} style:height="{height}px">
  <div class="print">
    <div class="camera">
      <Stage
        {still}
        {shot}
        {width}
        {height}
        {space}
        floor={{ x: width * 0.04, y: sky, width: width * 0.92, height: height - sky - clear }}
      />
    </div>
  </div>
  {#if cheered}<Confetti />{/if}
  {#if place}<p class={['place', { long: place.length > 30 }]}>{place}</p>{/if}
  {#if roll?.dice}
    {#key roll}
      <div class="dice">
        <Sum
          dice={{ ...roll.dice, title: withoutWorking(roll.dice.title) }}
          tone={roll.tone}
          size={roll.dice.faces.length > 4 ? 34 : 50}
          beside
          tumble
        />
      </div>
    {/key}
  {/if}
</div>

<style>
  .set {
    position: absolute;
    inset: 0 0 auto;
    overflow: hidden;
  }
  :global(.upright) .set:not(.frozen)::after {
    position: absolute;
    inset: auto 0 -1px;
    height: 30px;
    background: linear-gradient(transparent, #03040b);
    content: '';
  }
  .print,
  .camera {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  .camera {
    transform-origin: 50% 75%;
    animation: push 12s ease-out both;
  }
  /* The wipe brings the scene in. */
  .camera :global(.backdrop) {
    animation: none;
  }
  /* Clear of pause and skip. */
  :global(.upright) .camera :global(:is(.battle, .victory)) {
    padding-top: 64px;
  }
  .print {
    transition: transform 0.5s ease-out;
  }
  .frozen .print {
    box-shadow: 0 0 0 12px #fff4dc;
    transform: translateY(-5%) rotate(-2.5deg) scale(0.76);
  }
  :global(.upright) .frozen .print {
    transform: translateY(4%) rotate(-2.5deg) scale(0.8);
  }
  .frozen .print::after {
    position: absolute;
    inset: 0;
    background: #fff;
    opacity: 0;
    content: '';
    animation: flash 0.6s ease-out;
  }
  .place {
    position: absolute;
    inset: 26px 112px auto;
    font: 34px/1.1 var(--display);
    text-align: center;
    text-shadow:
      0 2px 0 #000,
      0 0 16px #000;
    animation: spread 1.6s ease-out;
  }
  .long {
    font-size: 23px;
  }
  .dice {
    position: absolute;
    inset: 10px 112px auto;
    width: fit-content;
    margin: auto;
    padding: 6px 16px 6px 10px;
    border: 2px solid var(--edge);
    border-radius: 16px;
    background: var(--veil);
    line-height: 1.2;
  }
  :global(.upright) :is(.place, .dice) {
    inset: 62px 12px auto;
  }
  @keyframes push {
    to {
      transform: scale(1.06);
    }
  }
  @keyframes flash {
    from {
      opacity: 0.8;
    }
  }
  @keyframes spread {
    from {
      transform: scale(0.85);
      opacity: 0;
    }
  }
</style>
