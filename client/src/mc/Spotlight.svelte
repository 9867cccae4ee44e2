<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';

  const context = useTable();
  const { Portrait } = context.screens;
  const { table } = $derived(context.view);
  const present = $derived(context.cast.filter(({ id }) => !table.sittingOut.includes(id)));
  const lastGo = (character: string): number => context.lastGo(character)?.index ?? -1;
  const [longest] = $derived(present.toSorted((a, b) => lastGo(a.id) - lastGo(b.id)));
</script>

{#if present.length > 0}
  <fieldset>
    <legend>Whose go? Tap a hero and ask “What do you do?”</legend>
    <div class="grid">
      {#each present as { id, name } (id)}
        {const lit = $derived(table.spotlight === id)}
        <button
          class="tile"
          aria-pressed={lit}
          onclick={() => context.send({ type: 'spotlight', character: lit ? null : id })}
        >
          <Portrait character={id} size={36} />
          <span class="clip">{name}</span>
          {#if lit}<small>Their go</small>{:else if id === longest?.id && present.length > 1}<small>
              Waited longest
            </small>{/if}
        </button>
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  .grid {
    grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
    gap: 4px;
  }
  button {
    justify-content: start;
  }
  span {
    max-width: 100%;
  }
  small {
    color: var(--accent);
    font-size: 0.75rem;
    line-height: 1;
  }
</style>
