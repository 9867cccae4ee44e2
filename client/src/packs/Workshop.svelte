<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { capital, clipped } from '@cantina/shared/engine/words.ts';
  import { readPack } from '@cantina/shared/packs/read.ts';
  import { isAlike } from '@cantina/shared/table/pack-versions.ts';
  import * as ask from '../forms/fields.ts';
  import { saving } from '../forms/bound.ts';
  import Form from '../forms/Form.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { downloadPack } from './download.ts';
  import type { Draft } from './draft.svelte.ts';
  import PageForm from './PageForm.svelte';
  import { isWrittenHere } from './pages.ts';
  import Preview from './Preview.svelte';
  import { cover, inFormWords } from './problem-words.ts';

  const { draft, onadd, onclose }: { draft: Draft; onadd: (text: string) => unknown; onclose: () => void } =
    $props();
  const context = useTable();
  const { rules, page, saved } = $derived({ rules: draft.rules, page: draft.page, saved: draft.saved });
  const { name } = untrack(() => draft.saved);
  const text = $derived(draft.text('here'));
  // The same reader that the server uses, so what the preview accepts, the table does.
  const reading = $derived(readPack(text, [rules], context.view.table));
  const binned = $derived(saved.bin?.at(-1));
  const at = $derived(saving({ by: '', about: '', ...saved }, (change) => draft.change(change)));

  /** An edit that has come back to where it began is no draft. */
  function close(): void {
    if (saved.base && !binned && isAlike(reading.pack, saved.base)) draft.finish();
    onclose();
  }

  function add(): void {
    const [problem] = reading.problems ?? [];
    if (problem) notices.show(inFormWords(draft, problem));
    else onadd(text);
  }

  /** A name that another pack here has taken is no fault in a file. */
  function download(): void {
    const file = draft.text('elsewhere');
    const [problem] = readPack(file, [rules]).problems ?? [];
    if (problem) notices.show(inFormWords(draft, problem));
    else downloadPack(draft.title, file);
  }
</script>

<svelte:window onstorage={() => draft.follow()} />

<Dialog title={name ? `Edit “${name}”` : 'Make your own'} icon="edit" wide onclose={close}>
  {#if draft.news}<p class="panel row" role="status"><Icon name="warning" />{draft.news}</p>{/if}
  <fieldset>
    <legend>Add something new</legend>
    <div class="wrap tight">
      {#each Object.entries(draft.kinds).filter( ([kind]) => isWrittenHere(rules, kind) ) as [kind, { words }] (kind)}
        <button onclick={() => (draft.open = draft.add(kind))}>
          <Icon name="add" size={18} />New {words[0]}
        </button>
      {/each}
    </div>
  </fieldset>
  {#if page}
    <div class="wrap contents" role="group" aria-label="In this pack">
      {#each Object.entries(draft.kinds).filter(([kind]) => draft.of(kind).length > 0) as [kind, { words }] (kind)}
        <Chips
          legend={capital(words[1])}
          options={draft.of(kind).map((each) => ({ value: each.tag, label: draft.labelOf(each) }))}
          picked={[page.tag]}
          onpick={(tag) => (draft.open = tag)}
        />
      {/each}
    </div>
    <div class="bench">
      {#key page.tag}<PageForm {draft} {page} />{/key}
      <Preview {draft} {page} {reading} />
    </div>
    <div class="cover">
      <Form
        fields={[
          ask.text(cover.name, at('name'), { most: 2 * limits.name, placeholder: draft.title }),
          ask.text(cover.by, at('by'), { most: limits.name }),
          ask.text(cover.about, at('about'), { most: limits.line }),
        ]}
      />
    </div>
  {:else}
    <p>Pick something to make. You see it take shape as you type, and this browser keeps your work.</p>
  {/if}
  {#snippet actions()}
    {#if binned}
      <button onclick={() => draft.putBack()}>
        <Icon name="undo" />Put back “{clipped(binned.label, 28)}”
      </button>
    {/if}
    <button onclick={download}><Icon name="download" />Download</button>
    <button class="primary big" onclick={add}>{saved.base ? 'Save changes' : 'Add to this table'}</button>
  {/snippet}
</Dialog>

<style>
  .bench,
  .cover {
    display: grid;
    align-items: start;
    gap: 16px;
  }
  .contents {
    align-items: start;
    gap: 6px 18px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }
  .cover {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  @media (min-width: 46rem) {
    .bench {
      grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
    }
    .cover {
      grid-template-columns: 1fr 1fr 1.4fr;
    }
  }
</style>
