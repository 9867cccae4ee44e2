<script lang="ts">
  import Chips from '../ui/Chips.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import TextForm from '../ui/TextForm.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { removable, shown, type Fields } from './fields.ts';
  import Form from './Form.svelte';
  import LookButton from '../looks/LookButton.svelte';

  const { fields }: { fields: Fields } = $props();
  let confirming = $state<string>();
  /** What the bins of each list have taken, newest last. */
  let binned = $state.raw<readonly { key: string; label: string; at: number; item: unknown }[]>([]);
</script>

{#each shown(fields) as [key, field] (key)}
  {const { label } = $derived(field)}
  {#if field.is === 'number'}
    <Stepper {...field} onchange={field.set} />
  {:else if field.is === 'box'}
    {const { value, set, min, max, blank } = $derived(field)}
    <label class="label">
      {label}
      <input
        type="number"
        bind:value={() => (Number.isNaN(value) ? null : value), (typed) => set(typed ?? NaN)}
        {min}
        {max}
        placeholder={blank}
        required={!blank}
      />
    </label>
  {:else if field.is === 'toggle'}
    <Toggle {...field} on={field.value} onchange={field.set} />
  {:else if field.is === 'text'}
    {const { value, set, long, most, required, placeholder } = $derived(field)}
    {const traits = $derived({ maxlength: most, required, placeholder })}
    <label class={['label', { words: !most || most > 20 }]}>
      {label}
      {#if long}<textarea
          rows={Math.min(8, Math.max(2, value.split('\n').length))}
          bind:value={() => value, (text) => set(text)}
          {...traits}></textarea>
      {:else}<input bind:value={() => value, (text) => set(text)} autocomplete="off" {...traits} />{/if}
    </label>
  {:else if field.is === 'entry'}
    <TextForm {...field} onsubmit={async (text) => field.set(text)} />
  {:else if field.is === 'chips' && field.choices.length > 0}
    {const options = $derived(field.choices.map((value) => ({ ...value, value })))}
    <Chips
      legend={label}
      {options}
      picked={field.choices.filter(({ on }) => on)}
      onpick={({ tap }) => tap()}
    />
  {:else if field.is === 'menu'}
    {const options = $derived(field.choices.map((each) => [each, each.label] as const))}
    <Select {label} {options} value={field.choices.find(({ on }) => on)} onpick={(each) => each?.tap()} />
  {:else if field.is === 'button'}
    {const { look, icon, confirm, run } = $derived(field)}
    <button type="button" class={look} onclick={() => (confirm ? (confirming = key) : run())}>
      {#if icon}<Icon name={icon} />{/if}{label}
    </button>
    {#if confirm && confirming === key}
      <Confirm {...confirm} onyes={run} onclose={() => (confirming = undefined)}>
        <p>{confirm.text}</p>
      </Confirm>
    {/if}
  {:else if field.is === 'look'}
    <LookButton dressing={field.dressing} />
  {:else if field.is === 'note'}
    <p class={field.look}>{label}</p>
  {:else if field.is === 'removable'}
    <div class="removable">
      <Form fields={[field.field]} />
      <IconButton icon="delete" {label} onclick={field.remove} />
    </div>
  {:else if field.is === 'rows'}
    {const last = $derived(binned.findLast((each) => each.key === key))}
    <Form
      fields={field.rows.map(({ label, item, field, remove }, at) =>
        removable(
          `Remove ${label}`,
          async () => {
            const taken = { key, label, at, item: $state.snapshot(item) };
            if ((await remove()) !== false) binned = [...binned, taken];
          },
          field,
        ),
      )}
    />
    {#if last && !field.full}
      <button
        type="button"
        class="quiet"
        onclick={() => {
          field.insert(last.at, last.item);
          binned = binned.filter((each) => each !== last);
        }}
      >
        <Icon name="undo" />Put back “{last.label}”
      </button>
    {/if}
  {:else if field.is === 'group' && shown(field.fields).size > 0}
    {#if field.layout === 'fold'}
      <details>
        <summary>{label}</summary>
        <div class="stack"><Form fields={field.fields} /></div>
      </details>
    {:else}
      <fieldset class={field.layout === 'set' ? 'stack tight' : [field.layout, 'tight']}>
        {#if label}<legend>{label}</legend>{/if}
        <Form fields={field.fields} />
      </fieldset>
    {/if}
  {/if}
{/each}

<style>
  details + :global(details) {
    margin-top: calc(-1 * var(--gap));
  }
  details[open] {
    padding-bottom: var(--gap);
  }
  .panel {
    display: flex;
    flex-direction: column;
    padding: 10px;
  }
  .panel > legend {
    float: left;
    margin: 0;
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.2rem, 30%), 1fr));
    align-items: end;
  }
  .boxes > :global(.words) {
    grid-column: span 2;
  }
  .removable {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
  .removable:has(> :global(.boxes)) {
    align-items: end;
  }
  /* A panel keeps its whole width, with the button in its corner. */
  .removable:has(> :global(.panel)) {
    align-items: start;
    > :global(.panel > legend) {
      min-height: 30px;
    }
    > :global(.panel) {
      grid-area: 1 / 1 / 2 / 3;
    }
    > :global(button) {
      grid-area: 1 / 2;
    }
  }
</style>
