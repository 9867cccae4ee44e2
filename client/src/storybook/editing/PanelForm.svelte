<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { oneLine } from '@cantina/shared/engine/words.ts';
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { recall, remember } from '../../ui/storage.ts';
  import type { Editing } from './editing.svelte.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    editing: Editing;
    panel: Panel;
    /** A new panel after this one, and not this one's words. */
    adding: boolean;
    onclose: () => void;
  }

  const { editing, panel, adding, onclose }: Props = $props();
  const { id, kind, quotes, prose } = untrack(() => (adding ? { ...panel, quotes: [], prose: '' } : panel));
  // What has been typed, by the words that it replaces. The storybook's page has no seat for `useDraft` to go by.
  const memory = untrack(() => `draft.panel.${id}.${adding}`);
  const typed = $state(recall<{ prose?: string; quotes: Record<string, string> }>(memory, { quotes: {} }));
  const changed = $derived(id in (editing.opened?.edits.panels ?? {}));
  let sending = false;

  async function finish(make: Parameters<Editing['edit']>[0]): Promise<void> {
    if (sending) return;
    sending = true;
    const done = await editing.edit(make);
    sending = false;
    if (!done) return;
    remember(memory, undefined);
    onclose();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const text = oneLine(typed.prose ?? prose);
    const reworded = quotes
      .map(({ text: from }) => ({ from, to: oneLine(typed.quotes[from] ?? from) }))
      .filter(({ from, to }) => oneLine(from) !== to);
    void finish(({ session }) => {
      if (adding) return { type: 'add-panel', session, after: id, text };
      if (text === prose && reworded.length === 0) return undefined;
      return {
        type: 'edit-panel',
        session,
        panel: id,
        quotes: reworded,
        ...(text !== prose && { prose: text }),
      };
    });
  }
</script>

<Dialog title={adding ? 'Add a panel after this one' : 'Reword this panel'} icon="edit" {onclose}>
  <div class="picture"><Thumbnail {panel} space={editing.opened?.space} /></div>
  <form id="panel-words" class="stack" onsubmit={save} oninput={() => remember(memory, typed)}>
    {#each quotes as { by, text }, index (index)}
      <label class="label">
        {by} said
        <textarea
          rows="2"
          maxlength={limits.passage}
          bind:value={() => typed.quotes[text] ?? text, (words) => (typed.quotes[text] = words)}></textarea>
      </label>
    {/each}
    <label class="label">
      {adding ? 'What happened next?' : 'What happened'}
      <textarea
        rows="3"
        maxlength={limits.line}
        required={adding || kind === 'added'}
        data-first
        bind:value={() => typed.prose ?? prose, (words) => (typed.prose = words)}></textarea>
    </label>
    {#if quotes.length > 0}<small class="muted">Empty a box to leave those words out.</small>{/if}
  </form>
  {#snippet actions()}
    {#if changed && !adding && kind !== 'added'}
      <button onclick={() => finish(({ session }) => ({ type: 'reset-panel', session, panel: id }))}>
        Put it back as it was
      </button>
    {/if}
    <button class="primary" form="panel-words">{adding ? 'Add it' : 'Save'}</button>
  {/snippet}
</Dialog>

<style>
  .picture {
    width: min(100%, 16rem);
    margin: auto;
  }
</style>
