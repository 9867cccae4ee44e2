<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A thing that stands on the scene. With `onclick`, it can be tapped. */
  const {
    onclick,
    tone,
    children,
  }: { onclick?: (() => void) | undefined; tone?: string; children: Snippet } = $props();
</script>

{#if onclick}
  <button class={['piece', tone]} {onclick}>{@render children()}</button>
{:else}
  <div class={['piece', tone]}>{@render children()}</div>
{/if}

<style>
  .piece {
    display: flex;
    flex-flow: column;
    align-items: start;
    justify-content: end;
    gap: 3px;
    padding: 5px 8px;
    border: 0;
    border-bottom: 2px solid var(--tone, var(--edge));
    border-radius: 10px;
    background: var(--veil);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
  }
</style>
