<script lang="ts">
  import type { Snippet } from 'svelte';
  import Portrait from '../art/Portrait.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Dressing } from './dressing.ts';
  import { loadAllParts } from '../art/catalogue.ts';

  interface Props {
    /** Without one, only `children` is shown. */
    dressing: Dressing | undefined;
    /** A portrait to tap, in place of a button with words. */
    children?: Snippet;
  }

  const { dressing, children }: Props = $props();
  let open = $state(false);
</script>

{#if !dressing}
  {@render children?.()}
{:else if children}
  <button type="button" class="face" aria-label="Dress up {dressing.name}" onclick={() => (open = true)}>
    {@render children()}<span class="on-screen" aria-hidden="true">
      <Icon name="edit" size={14} />Dress up
    </span>
  </button>
{:else}
  <button type="button" class="plain" onclick={() => (open = true)}>
    <Portrait look={dressing.look} size={48} />Dress up<Icon name="edit" size={18} />
  </button>
{/if}
{#if dressing && open}
  <Lazy load={() => Promise.all([import('./LookPicker.svelte'), loadAllParts()])}>
    {#snippet children([{ default: LookPicker }])}<LookPicker
        {dressing}
        onclose={() => (open = false)}
      />{/snippet}
  </Lazy>
{/if}

<style>
  .plain {
    align-self: start;
    gap: 10px;
    padding: 4px 14px 4px 6px;
  }
  .face {
    flex-direction: column;
    gap: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  span {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    margin-top: -8px;
    padding: 2px 7px;
    border-radius: 12px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8125rem;
    white-space: nowrap;
  }
</style>
