<script lang="ts">
  import { bandOf, fighters, type Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { bandIds, bandNames, rangePenalty, type Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { useGame } from './context.ts';
  import Token from './Token.svelte';

  interface Props {
    centre: Combatant;
    onring: (band: Band) => void;
    ontoken: (one: Combatant) => void;
  }

  const { centre, onring, ontoken }: Props = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  // Opponents come first, as they are what the bands are for.
  const others = $derived(
    fighters(game).toSorted((a, b) => Number(a.side === centre.side) - Number(b.side === centre.side)),
  );
  const rings = $derived(
    bandIds
      .map((band) => ({ band, within: others.filter(({ id }) => bandOf(game, id, centre.id) === band) }))
      .filter(({ band, within }) => band !== 'unreachable' || within.length > 0),
  );
</script>

<!-- Each ring holds the nearer ones, so it grows with its crowd and nobody is ever drawn over anybody. -->
{#snippet ring(index: number)}
  {const each = $derived(rings[index])}
  {#if each}
    {const { band, within } = $derived(each)}
    {const penalty = $derived(rangePenalty('rifle', band))}
    {const alone = $derived(index === 0 && within.length === 0)}
    <div class={['ring band', band]}>
      {#if !alone}{@render ring(index - 1)}{/if}
      <div class="wrap" role="group" aria-label={bandNames[band]}>
        <button
          class={['quiet name', { empty: index > 0 && within.length === 0 }]}
          onclick={() => onring(band)}
        >
          {bandNames[band]}{#if penalty}<small>{signed(penalty)}</small>{/if}
        </button>
        {#if alone}<Token one={centre} {centre} onclick={() => ontoken(centre)} />{/if}
        {#each within as one (one.id)}<Token {one} {centre} onclick={() => ontoken(one)} />{/each}
      </div>
    </div>
  {:else}
    <div class="wrap centre"><Token one={centre} {centre} onclick={() => ontoken(centre)} /></div>
  {/if}
{/snippet}

<div role="group" aria-label="Distances from {centre.block.name}">{@render ring(rings.length - 1)}</div>

<style>
  .ring {
    margin: 0 clamp(4px, 2.2%, 22px);
    border: 1px solid #6a78ad;
    border-top: 0;
    border-radius: 0 0 50% 50% / 0 0 34px 34px;
    background: var(--fill);
  }
  .melee {
    border-color: var(--bad);
  }
  .unreachable {
    margin: 0;
    border-style: dashed;
  }
  .wrap {
    justify-content: center;
    gap: 4px;
    padding: 3px 6px 7px;
  }
  .wrap:has(> .empty) {
    padding: 0 12%;
  }
  .centre {
    padding: 6px 6px 0;
  }
  .name {
    padding: 0 6px;
    color: var(--text);
    font: 0.8125rem var(--display);
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 4px;
  }
  .empty {
    flex: 1;
    color: var(--muted);
  }
  small {
    font: 0.75rem var(--body);
  }
</style>
