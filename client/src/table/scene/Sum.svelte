<script lang="ts">
  import type { ShownDice, Tone } from '@cantina/shared/engine/line.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import Die from '../../art/Die.svelte';

  interface Props {
    dice: ShownDice;
    tone?: Tone | undefined;
    tumble?: boolean;
    size?: number;
  }

  const { dice, tone, tumble = false, size = 30 }: Props = $props();
  const mostShown = 24;
</script>

<div class={tone}>
  <small class="muted">{dice.title}</small>
  <p class="wrap">
    {#each dice.faces.slice(0, mostShown) as face, index (index)}
      <Die {face} sides={dice.sides?.[index] ?? 6} {size} {tumble} />
    {/each}
    {#if dice.faces.length > mostShown}<small>and {dice.faces.length - mostShown} more</small>{/if}
    {#each dice.modifiers as { source, value }, index (index)}
      <small><b>{signed(value)}</b> {source}</small>
    {/each}
    <span class="display toned" style:font-size="{size * 0.62}px">= {dice.total} {dice.verdict ?? ''}</span>
  </p>
</div>

<style>
  p {
    gap: 2px 7px;
  }
</style>
