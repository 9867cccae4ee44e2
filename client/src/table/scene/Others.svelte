<script lang="ts">
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import { useTable } from '../context.svelte.ts';
  import Marks from './Marks.svelte';
  import { useShow } from './show.svelte.ts';

  /** In words, what the stage shows of everyone else as small pictures. The MC can also reach those who are away. */
  const { onactor }: { onactor?: (actor: Actor) => void } = $props();
  const [context, show] = [useTable(), useShow()];
  const others = $derived(
    show.still.actors.filter(({ side, state, marks }) =>
      state === 'away' ? context.isMc : side !== 'hero' && marks.some(({ forMc }) => !forMc || context.isMc),
    ),
  );
</script>

{#if others.length > 0}
  <ul class="stack tight" aria-label="Others in the story">
    {#each others as actor (actor.id)}
      <li class="wrap">
        {#if actor.state === 'away'}
          <button onclick={() => onactor?.(actor)}>
            {actor.name}<small class="muted">Somewhere else</small>
          </button>
        {:else if actor.state === 'parked'}
          <button onclick={() => onactor?.(actor)}>{actor.name}<Marks {actor} /></button>
        {:else}
          <small><b>{actor.name}</b></small><Marks {actor} />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    gap: 3px 6px;
  }
</style>
