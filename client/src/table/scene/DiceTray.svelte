<script lang="ts">
  import type { ShownDice, Tone } from '@cantina/shared/engine/line.ts';
  import Sum from '../../art/Sum.svelte';

  interface Props {
    dice: ShownDice;
    tone: Tone | undefined;
    /** The stage has room for it beside the title. */
    wide: boolean;
    landing: boolean;
  }

  /** A roll, laid over the head of the stage. */
  const { dice, tone, wide, landing }: Props = $props();
</script>

<div class={['tray panel', tone, { wide, landing }]}>
  <Sum {dice} {tone} size={wide ? 52 : 31} beside tumble={landing} />
</div>

<style>
  .tray {
    position: absolute;
    inset: 3px 44px auto 3px;
    padding: 3px 5px;
    border-width: 2px;
    line-height: 1.2;
  }
  /* Its colour would give the verdict away while the dice still tumble. */
  .landing::after {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--radius) - 2px);
    box-shadow: 0 0 0 2px var(--edge);
    opacity: 0;
    content: '';
    animation: landing 0.6s step-end;
  }
  /* It covers the title and the countdowns whole, and not by half. */
  .tray:not(.wide) {
    display: grid;
    align-items: center;
    min-height: calc(100% - 3px);
  }
  .tray:not(.wide) :global(small) {
    font-size: 0.75rem;
  }
  .wide {
    inset: 4px 44px auto auto;
    max-width: calc(100% - 48px);
    padding: 5px 14px 5px 8px;
  }
  @keyframes landing {
    from {
      opacity: 1;
    }
  }
</style>
