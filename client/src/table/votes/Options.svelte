<script lang="ts">
  import { counted } from '@cantina/shared/engine/words.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { tally, type Vote } from '@cantina/shared/table/votes/state.ts';
  import Backdrop from '../../art/Backdrop.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';

  /** A vote's options as pictures, with those who are for each. With `onpick`, they are buttons. */
  const { vote, onpick }: { vote: Vote; onpick?: ((option: number) => unknown) | undefined } = $props();
  const context = useTable();
  const { Portrait } = context.screens;
  const { table } = $derived(context.view);
  const voters = $derived(tally(vote, table.seats));
  const mine = $derived(vote.ballots[context.viewer.seat ?? '']);
</script>

{#snippet picture({ label, backdrop, mood }: Vote['options'][number], option: number)}
  {const seats = $derived(voters[option] ?? [])}
  <span class="words row">
    <b class="display grow">{label}</b>
    <span class="count">{counted(seats.length, 'vote')}</span>
  </span>
  <span class="art">
    <span class="scenery"><Backdrop name={backdrop} {mood} /></span>
    {#if option === (vote.chosen ?? mine)}<span class="tick"><Icon name="allow" size={26} /></span>{/if}
    <span class="wrap tight voters">
      {#each seats as seat (seat)}
        {const hero = $derived(context.cast.find((each) => each.seat === seat))}
        <span class="badge">
          {#if hero}<Portrait character={hero.id} size={26} />{/if}<span class="clip">
            {seatName(table, seat)}
          </span>
        </span>
      {/each}
    </span>
  </span>
{/snippet}

<div class={['options', { many: vote.options.length > 2 }]}>
  {#each vote.options as each, option (option)}
    {#if onpick}
      <button class="option" aria-pressed={option === mine} onclick={() => option === mine || onpick(option)}>
        {@render picture(each, option)}
      </button>
    {:else}
      <div class={['option', { won: option === vote.chosen, lost: option !== (vote.chosen ?? option) }]}>
        {@render picture(each, option)}
      </div>
    {/if}
  {/each}
</div>

<style>
  .options {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--option-width, 14rem), 100%), 1fr));
    gap: 10px;
  }
  .many {
    --option-width: 8.5rem;
  }
  .option {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0;
    overflow: hidden;
    border: 3px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: left;
  }
  .option[aria-pressed='true'],
  .won {
    border-color: var(--accent);
    box-shadow: none;
  }
  .lost .art {
    filter: grayscale(1) brightness(0.6);
  }
  .art {
    position: relative;
    display: flex;
    flex: 1;
    align-items: end;
    order: -1;
    min-height: var(--option-height, clamp(4.5rem, 21dvh, 11rem));
  }
  .scenery {
    position: absolute;
    inset: 0;
  }
  .voters {
    position: relative;
    padding: 6px;
  }
  .badge {
    padding: 1px 10px 1px 2px;
    border-radius: 16px;
    font-size: var(--option-small, 0.875rem);
  }
  .badge > span:first-child:last-child {
    padding-left: 8px;
  }
  .words {
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 8px 10px;
    font-size: var(--option-text, 1.15rem);
  }
  .words > b {
    flex: 1 1 auto;
  }
  .tick {
    position: absolute;
    top: 6px;
    right: 6px;
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .count {
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 700;
  }
</style>
