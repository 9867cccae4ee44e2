<script lang="ts" generics="One extends Portrayed">
  import type { Snippet } from 'svelte';
  import type { Portrayed } from '@cantina/shared/storybook/chapter.ts';
  import Fitted from '../art/Fitted.svelte';

  const { title, all, about }: { title: string; all: readonly One[]; about?: Snippet<[One]> } = $props();
</script>

{#if all.length > 0}
  <section>
    <h3>{title}</h3>
    <ul>
      {#each all as one, at (at)}
        <li>
          <span class="face"><Fitted look={one.look} width={68} /></span>
          <div>
            <b>{one.name}</b>
            {@render about?.(one)}
            {#if one.note}<p>{one.note}</p>{/if}
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: 0.7em 1.4em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    break-inside: avoid;
    line-height: 1.25;
  }
  .face {
    display: flex;
    flex: none;
    padding: 6px;
    overflow: hidden;
    border-radius: 12px;
    background: radial-gradient(circle at 50% 60%, #46578f, #1b2347 75%);
    print-color-adjust: exact;
  }
  div :global(p) {
    font-size: 0.9em;
  }
</style>
