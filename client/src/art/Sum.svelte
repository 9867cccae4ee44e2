<script lang="ts">
  import type { ShownDice, Tone } from '@cantina/shared/engine/line.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import Die from './Die.svelte';

  interface Props {
    dice: ShownDice;
    tone?: Tone | undefined;
    tumble?: boolean;
    size?: number;
    /** The dice stand at the left, so that it takes less height. */
    beside?: boolean;
  }

  const { dice, tone, tumble = false, size = 30, beside = false }: Props = $props();
  const mostShown = 24;
  const apart = $derived(beside && dice.faces.length < 3);
</script>

{#snippet faces()}
  {#each dice.faces.slice(0, mostShown) as face, index (index)}
    <Die {face} sides={dice.sides?.[index] ?? 6} {size} {tumble} />
  {/each}
{/snippet}

<div class={[tone, { apart }]}>
  {#if apart}<span class="row faces">{@render faces()}</span>{/if}
  <small class="muted">{dice.title}</small>
  <p class="wrap">
    {#if !apart}{@render faces()}{/if}
    {#if dice.faces.length > mostShown}<small>and {dice.faces.length - mostShown} more</small>{/if}
    {#each dice.modifiers as { source, value }, index (index)}
      <small><b>{signed(value)}</b> {source}</small>
    {/each}
    <span class={['display toned', { tumble }]} style:font-size="{size * (beside ? 0.52 : 0.62)}px">
      = {dice.total}
      {dice.verdict ?? ''}
    </span>
  </p>
</div>

<style>
  .apart {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 6px;
  }
  .faces {
    grid-row: span 2;
    gap: 2px;
  }
  p {
    gap: 2px 7px;
  }
  .tumble {
    animation: verdict 0.3s 0.6s ease-out backwards;
  }
  @keyframes verdict {
    from {
      transform: scale(1.8);
      opacity: 0;
    }
  }
</style>
