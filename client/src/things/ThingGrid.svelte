<script lang="ts">
  import type { Carried } from '@cantina/shared/table/things/carried.ts';
  import Fitted from '../art/Fitted.svelte';
  import { useHoldings } from './holdings.svelte.ts';
  import ThingDialog from './ThingDialog.svelte';

  /** Things that are in one place, the newest first. Several of a kind share a tile. With a `hint`, tiles are low rows. */
  const { things, hint }: { things: readonly Carried[]; hint?: string } = $props();
  const holdings = useHoldings();
  const kinds = $derived([...new Set(things.map(({ name }) => name))].reverse());
  let opened = $state<string>();
  const thing = $derived(things.findLast(({ name }) => name === opened));

  // Someone else took it. It must not open again by itself if it comes back.
  $effect(() => {
    if (!thing) opened = undefined;
  });
</script>

<ul class={{ rows: hint }}>
  {#each kinds as name (name)}
    {const alike = $derived(things.filter((each) => each.name === name))}
    {const leftBy = $derived(alike.at(-1)?.leftBy)}
    <li>
      <button class={{ tile: !hint }} onclick={() => (opened = name)}>
        <Fitted look={holdings.lookOf(name)} width={hint ? 32 : 56} />
        <span class="name">{name}</span>
        {#if alike.length > 1}<span class="badge">×{alike.length}</span>{/if}
        {#if hint}<small class="toned">{hint}</small>{:else if leftBy}<small class="muted">
            Left by {leftBy.name}
          </small>{/if}
      </button>
    </li>
  {/each}
</ul>
{#if thing}<ThingDialog {thing} onclose={() => (opened = undefined)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
    gap: 8px;
  }
  button {
    position: relative;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 8px 4px;
    overflow-wrap: anywhere;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .badge {
    position: absolute;
    top: 4px;
    right: 4px;
  }
  .rows {
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 4px;
  }
  .rows button {
    padding: 2px 10px;
    border-color: var(--accent);
    text-align: left;
  }
  .rows .name {
    flex: 1;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .rows .badge {
    position: static;
  }
  small {
    font-weight: 400;
  }
</style>
