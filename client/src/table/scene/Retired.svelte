<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Choice from '../../ui/Choice.svelte';
  import { useTable } from '../context.svelte.ts';

  const { onpick }: { onpick: (character: Id) => void } = $props();
  const context = useTable();
  const { Portrait, overview } = context.screens;
  const retired = $derived(overview.cast(context.view.game).filter((member) => member.retired));
</script>

{#if retired.length > 0}
  <details>
    <summary>Heroes of the past</summary>
    <div class="grid">
      {#each retired as { id, name, kind } (id)}
        <Choice label={name} detail={kind} onclick={() => onpick(id)}>
          <Portrait character={id} size={40} />
        </Choice>
      {/each}
    </div>
  </details>
{/if}
