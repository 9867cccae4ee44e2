<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import Chips from '../../ui/Chips.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    rows: readonly { readonly row: string; readonly options: readonly string[] }[];
    name: string;
    look: string[];
    invent: () => string;
    /** The portrait. */
    children: Snippet;
  }

  let { rows, name = $bindable(), look = $bindable(), invent, children }: Props = $props();
</script>

<div class="row top">
  {@render children()}
  <label class="label grow">
    Hero’s name<input bind:value={name} maxlength={limits.name} autocomplete="off" />
  </label>
  <IconButton icon="shuffle" label="Think of a name" class="" onclick={() => (name = invent())} />
</div>
{#each rows as { row, options }, index (index)}
  <Chips
    legend={row}
    options={options.map((value) => ({ value, label: value }))}
    picked={[look[index]]}
    onpick={(value) => (look[index] = value)}
  />
{/each}
<details>
  <summary>Use my own words</summary>
  <div class="stack tight">
    {#each rows as { row }, index (index)}
      <label class="label">{row}<input bind:value={look[index]} maxlength={limits.name} /></label>
    {/each}
  </div>
</details>

<style>
  .top {
    position: sticky;
    top: -6px;
    align-items: end;
    padding: 6px 0;
    background: var(--panel);
  }
</style>
