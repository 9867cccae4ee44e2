<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { readPack } from '@cantina/shared/packs/read.ts';
  import { packFileName } from '@cantina/shared/packs/write.ts';
  import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/files.ts';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { Draft } from './draft.svelte.ts';
  import PageForm from './PageForm.svelte';
  import Preview from './Preview.svelte';
  import { inFormWords } from './problem-words.ts';

  const { rules, onadd, onclose }: { rules: Ruleset; onadd: (file: Blob) => unknown; onclose: () => void } =
    $props();
  const context = useTable();
  const draft = new Draft(untrack(() => rules));
  $effect(() => draft.keep());

  let clearing = $state(false);
  const text = $derived(draft.text);
  // The same reader that the server uses, so what the preview accepts, the table does.
  const reading = $derived(readPack(text, [rules], context.view.table));
  const page = $derived(draft.pages.find(({ tag }) => tag === draft.open));

  function finish(use: (file: Blob) => unknown): void {
    const [problem] = reading.problems ?? [];
    if (problem) return notices.show(inFormWords(draft, problem));
    // From now on the pack keeps this name, so that adding it again updates it.
    draft.name = draft.title;
    draft.keep();
    use(new Blob([text]));
  }
</script>

<Dialog title="Make your own" icon="edit" wide {onclose}>
  <fieldset>
    <legend>Add something new</legend>
    <div class="wrap tight">
      {#each Object.entries(draft.kinds).filter(([kind]) => draft.asksFor(kind)) as [kind, { words }] (kind)}
        <button onclick={() => (draft.open = draft.add(kind))}>
          <Icon name="add" size={18} />New {words[0]}
        </button>
      {/each}
    </div>
  </fieldset>
  {#if page}
    <Chips
      legend="In this pack"
      options={draft.pages.map((each) => ({ value: each.tag, label: draft.labelOf(each) }))}
      picked={[page.tag]}
      onpick={(tag) => (draft.open = tag)}
    />
    <div class="bench">
      {#key page.tag}<PageForm {draft} {page} />{/key}
      <Preview {draft} {page} {reading} />
    </div>
    <label class="label">
      The pack’s name<input bind:value={draft.name} placeholder={draft.title} maxlength={2 * limits.name} />
    </label>
    <button onclick={() => (clearing = true)}>Start a new pack</button>
  {:else}
    <p>Pick something to make. You see it take shape as you type, and this browser keeps your work.</p>
  {/if}
  {#snippet actions()}
    <button onclick={() => finish((file) => saveFile(packFileName(draft.title), 'application/yaml', [file]))}>
      <Icon name="download" />Download
    </button>
    <button class="primary big" onclick={() => finish(onadd)}>Add to this table</button>
  {/snippet}
</Dialog>

{#if clearing}
  <Confirm
    title="Start a new pack?"
    yes="Empty the form"
    onyes={() => Object.assign(draft, { name: '', pages: [] })}
    onclose={() => (clearing = false)}
  >
    <p>The form is emptied. What you have added to a table or downloaded stays.</p>
  </Confirm>
{/if}

<style>
  .bench {
    display: grid;
    align-items: start;
    gap: 16px;
  }
  @media (min-width: 46rem) {
    .bench {
      grid-template-columns: 1.2fr 1fr;
    }
  }
</style>
