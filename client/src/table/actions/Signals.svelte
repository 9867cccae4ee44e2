<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';

  const context = useTable();
  const signals = [
    { signal: 'hand', icon: 'hand', label: 'Hand', name: 'Hand up' },
    { signal: 'oops', icon: 'undo', label: 'Oops', name: 'Oops, take that back' },
  ];
</script>

{#if !context.isMc}
  <div class="signals">
    {#each signals as { signal, icon, label, name } (signal)}
      {const up = $derived(context.seat?.signal === signal)}
      <button
        class="quiet tile grow"
        aria-label={name}
        aria-pressed={up}
        onclick={() => context.send({ type: 'signal', signal: up ? null : signal })}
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
