<script lang="ts">
  import { inWords } from '@cantina/shared/engine/words.ts';
  import { palette } from '@cantina/shared/table/looks/parts.ts';
  import { cssPaint } from '../art/paint.ts';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    legend: string;
    picked: string | undefined;
    only?: readonly string[];
    /** A second tap gives nothing. */
    onpick: (colour: string | undefined) => unknown;
  }

  const { legend, picked, only = Object.keys(palette), onpick }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each only as colour (colour)}
      {const on = $derived(picked === colour)}
      <button
        type="button"
        aria-label={inWords(colour)}
        title={inWords(colour)}
        aria-pressed={on}
        style:background={cssPaint(colour)}
        onclick={() => onpick(on ? undefined : colour)}
      >
        {#if on}<span><Icon name="allow" size={18} /></span>{/if}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  button {
    padding: 0;
    border: 2px solid var(--edge);
    border-radius: 50%;
  }
  span {
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--page);
  }
</style>
