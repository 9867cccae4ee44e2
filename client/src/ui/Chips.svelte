<script lang="ts" generics="T">
  import Icon from './Icon.svelte';

  interface Props {
    legend: string;
    options: readonly { readonly value: T; readonly label: string; readonly icon?: string | undefined }[];
    picked: readonly (T | undefined)[];
    onpick: (value: T, on: boolean) => unknown;
  }

  const { legend, options, picked, onpick }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="wrap tight">
    {#each options as { value, label, icon }, index (index)}
      {const on = $derived(picked.includes(value))}
      <button type="button" aria-pressed={on} onclick={() => onpick(value, !on)}>
        {#if on || icon}<Icon name={on ? 'allow' : (icon ?? '')} size={18} />{/if}{label}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  button {
    padding: 4px 12px;
    font-size: 0.9375rem;
  }
</style>
