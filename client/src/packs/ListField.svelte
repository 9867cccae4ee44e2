<script lang="ts">
  import { isRecord, toggled } from '@cantina/shared/engine/records.ts';
  import type { Control, Member } from '@cantina/shared/packs/form.ts';
  import Chips from '../ui/Chips.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { blankFor, type Draft } from './draft.svelte.ts';
  import Field from './Field.svelte';
  import Fields from './Fields.svelte';

  interface Props {
    draft: Draft;
    label: string;
    of: Control;
    items: readonly unknown[];
    onchange: (items: unknown[]) => void;
  }

  const { draft, label, of, items, onchange }: Props = $props();
  const starterOf = ({ id }: Member): readonly [string, object] | undefined =>
    draft.rules.packs?.starters?.[id];
  const nameOf = (member: Member): string => starterOf(member)?.[0] ?? member.name;
  const memberOf = (item: unknown): Member | undefined =>
    of.control === 'variant' && isRecord(item) ? of.members.find(({ id }) => id === item.kind) : undefined;

  function addMember(select: HTMLSelectElement): void {
    const member = memberOf({ kind: select.value });
    select.value = '';
    if (!member) return;
    const blank = blankFor({ control: 'record', fields: member.fields });
    onchange([...items, starterOf(member)?.[1] ?? Object.assign({ kind: member.id }, blank)]);
  }

  function invent(kind: string): void {
    const tag = draft.add(kind);
    onchange([...items, tag]);
    draft.open = tag;
  }
</script>

{#if of.control === 'one' || of.control === 'reference'}
  {const choices = $derived(of.control === 'one' ? of.choices : draft.choicesOf(of.kind))}
  <Chips
    legend={label}
    options={choices.map(({ id, name }) => ({ value: id, label: name }))}
    picked={items}
    onpick={(id, on) => onchange(toggled(items, id, on))}
  />
  {#if of.control === 'reference'}
    <button onclick={() => invent(of.kind)}>
      <Icon name="add" />Invent a {draft.kinds[of.kind]?.words[0]} for this list
    </button>
  {/if}
{:else}
  <fieldset>
    <legend>{label}</legend>
    <div class="stack tight">
      {#each items as item, index (index)}
        {const member = $derived(memberOf(item))}
        {const change = (next: unknown): void => onchange(items.with(index, next))}
        <div class={['stack tight', { panel: of.control !== 'text' }]}>
          <div class="row">
            <div class="grow">
              {#if of.control === 'text'}
                <Field {draft} label="{label} {index + 1}" asks={of} value={item} onchange={change} />
              {:else}
                <b>{member ? nameOf(member) : `${index + 1} of ${items.length}`}</b>
              {/if}
            </div>
            <IconButton
              icon="delete"
              label="{label}: remove number {index + 1}"
              onclick={() => onchange(items.toSpliced(index, 1))}
            />
          </div>
          {#if member || of.control === 'record'}
            <Fields
              {draft}
              fields={member?.fields ?? (of.control === 'record' ? of.fields : [])}
              value={item}
              onchange={change}
            />
          {:else if of.control !== 'text'}
            <Field {draft} {label} asks={of} value={item} onchange={change} />
          {/if}
        </div>
      {/each}
      {#if of.control === 'variant'}
        <select aria-label="{label} Add one" onchange={({ currentTarget }) => addMember(currentTarget)}>
          <option value="">Add one…</option>
          {#each of.members as member (member.id)}<option value={member.id}>{nameOf(member)}</option>{/each}
        </select>
      {:else}
        <button onclick={() => onchange([...items, blankFor(of)])}>
          <Icon name="add" />Add to “{label}”
        </button>
      {/if}
    </div>
  </fieldset>
{/if}

<style>
  .panel {
    padding: 2px 8px 10px;
  }
</style>
