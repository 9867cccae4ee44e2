<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Remembering } from './remembering.svelte.ts';

  const { remembering }: { remembering: Remembering } = $props();
  const context = useTable();
</script>

<div role="status">
  {#if remembering.showing === 'offer'}
    <div class="row tight caught">
      <Icon name="remember" /><b class="grow">Caught!</b>
      {#if !context.seat?.muted}
        <button onclick={() => (remembering.showing = 'words')}>Add a few words</button>
      {/if}
      <button class="quiet" onclick={() => (remembering.showing = undefined)}>
        {context.seat?.muted ? 'Close' : 'Later'}
      </button>
    </div>
  {/if}
</div>
{#if remembering.showing === 'words'}
  <Lazy load={() => import('./Moments.svelte')}>
    {#snippet children({ default: Moments })}<Moments
        just={remembering.entry}
        onclose={() => remembering.close()}
      />{/snippet}
  </Lazy>
{/if}

<style>
  .caught {
    max-width: 30rem;
    margin: auto;
    padding: 2px 4px 2px 12px;
    color: var(--accent);
  }
</style>
