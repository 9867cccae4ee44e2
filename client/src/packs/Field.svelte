<script lang="ts">
  import type { Control } from '@cantina/shared/packs/form.ts';
  import Chips from '../ui/Chips.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Draft } from './draft.svelte.ts';
  import Fields from './Fields.svelte';
  import ListField from './ListField.svelte';

  interface Props {
    draft: Draft;
    label: string;
    asks: Control;
    value: unknown;
    /** It has no usual value, and may be left out. */
    optional?: boolean;
    onchange: (value: unknown) => void;
  }

  const { draft, label, asks, value, optional = false, onchange }: Props = $props();
  const text = $derived(String(value ?? ''));
  const type = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onchange(currentTarget.value);
</script>

{#if optional && value === undefined && (asks.control === 'number' || asks.control === 'record')}
  <button
    class="quiet add"
    onclick={() => onchange(asks.control === 'number' ? Math.max(asks.least, 0) : {})}
  >
    Add: {label}
  </button>
{:else if asks.control === 'text'}
  <label class="label">
    {label}
    {#if asks.long}<textarea rows="2" value={text} oninput={type}></textarea>{:else}<input
        value={text}
        oninput={type}
        autocomplete="off"
      />{/if}
  </label>
{:else if asks.control === 'number'}
  <Stepper {label} value={Number(value ?? 0)} min={asks.least} max={asks.most} {onchange} />
  {#if optional}<button class="quiet add" onclick={() => onchange(undefined)}>Leave out: {label}</button>{/if}
{:else if asks.control === 'switch'}
  <Toggle {label} on={value === true} {onchange} />
{:else if asks.control === 'one' || asks.control === 'reference'}
  {const choices = $derived(asks.control === 'one' ? asks.choices : draft.choicesOf(asks.kind))}
  {#if choices.length > 6}
    <label class="label">
      {label}
      <select value={text} onchange={type}>
        {#if optional || text === ''}<option value="">None</option>{/if}
        {#each choices as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {:else}
    <Chips
      legend={label}
      options={choices.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[text]}
      onpick={(id, on) => onchange(on || !optional ? id : undefined)}
    />
  {/if}
{:else if asks.control === 'list'}
  <ListField {draft} {label} of={asks.of} items={Array.isArray(value) ? value : []} {onchange} />
{:else if asks.control === 'record'}
  <fieldset>
    <legend>{label}</legend>
    <div class="stack tight"><Fields {draft} fields={asks.fields} {value} {onchange} /></div>
  </fieldset>
{:else}
  <ListField
    {draft}
    {label}
    of={asks}
    items={value ? [value] : []}
    onchange={(items) => onchange(items.at(-1))}
  />
{/if}

<style>
  .add {
    justify-content: start;
    padding: 0;
    text-align: left;
    text-decoration: underline;
  }
</style>
