<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Choice from '../ui/Choice.svelte';
  import { usePlace } from './place.svelte.ts';

  const { onpick }: { onpick: (character: Id) => void } = $props();
  const place = usePlace();
  const { Portrait, presence } = place.kit;
  const retired = $derived(presence.cast(place.view.game).filter((member) => member.retired));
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
