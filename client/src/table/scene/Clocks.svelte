<script lang="ts">
  import IconButton from '../../ui/IconButton.svelte';
  import Dial from './Dial.svelte';
  import { useTable } from '../context.svelte.ts';

  /** `small` is for the top of the stage. */
  const { small = false }: { small?: boolean } = $props();
  const context = useTable();
</script>

{#each Object.values(context.view.story.clocks) as { id: clock, name, size, filled } (clock)}
  <div class={['panel row', { small, bad: filled === size }]}>
    <Dial {size} {filled} />
    <p class="grow">
      <b>{name}</b> <small class="muted">{filled === size ? 'Time is up!' : `${filled} of ${size}`}</small>
    </p>
    {#if context.isMc}
      {#if filled > 0}
        <IconButton
          icon="less"
          label="Wind back {name}"
          onclick={() => context.send({ type: 'set-clock', clock, filled: filled - 1 })}
        />
      {/if}
      {#if filled < size}
        <button
          aria-label="Tick {name}"
          onclick={() => context.send({ type: 'set-clock', clock, filled: filled + 1 })}
        >
          Tick
        </button>
      {/if}
      <IconButton
        icon="delete"
        label="Remove {name}"
        onclick={() => context.send({ type: 'remove-clock', clock })}
      />
    {/if}
  </div>
{/each}

<style>
  div {
    padding: 4px 4px 4px 10px;
  }
  .small {
    gap: 5px;
    padding: 1px 9px 1px 2px;
    border-radius: 14px;
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .small > :global(svg) {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
  small {
    white-space: nowrap;
  }
</style>
