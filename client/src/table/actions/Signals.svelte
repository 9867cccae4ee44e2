<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';

  const { character }: { character?: Id } = $props();
  const context = useTable();
  const meant = $derived(context.own.length > 1 ? character : undefined);
  const signals = [
    { signal: 'hand', icon: 'hand', label: 'Hand', name: 'Hand up' },
    { signal: 'oops', icon: 'undo', label: 'Oops', name: 'Oops, take that back' },
  ];
</script>

{#if !context.isMc}
  <div class="signals">
    {#each signals.slice(context.told ? 1 : 0) as { signal, icon, label, name } (signal)}
      {const up = $derived(
        context.seat?.signal === signal &&
          (signal === 'oops' || !meant || (context.seat.handFor ?? meant) === meant),
      )}
      <button
        class="quiet tile grow"
        aria-label={name}
        aria-pressed={up}
        onclick={() => context.send({ type: 'signal', signal: up ? null : signal, character: meant })}
      >
        <Icon name={icon} size={22} />{label}
      </button>
    {/each}
  </div>
{/if}

<style>
  .signals {
    --tone: var(--muted);
    display: flex;
    gap: 2px;
  }
</style>
