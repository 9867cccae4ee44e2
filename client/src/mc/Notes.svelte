<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const kept = useDraft<{ text: string; note?: Id }>('note', { text: '' });
  const draft = $derived(kept.value);

  async function save(): Promise<void> {
    if (await context.send({ type: 'write-note', ...draft })) kept.discard();
  }

  /** Closing must not lose what was typed. */
  function close(): void {
    if (draft.text.trim()) void save();
    onclose();
  }
</script>

<Dialog title="Private notes" icon="notes" onclose={close}>
  <label class="label">
    {draft.note ? 'Change this note' : 'A new note'}<textarea
      bind:value={draft.text}
      rows="3"
      maxlength={limits.passage}></textarea>
  </label>
  <button class="primary" onclick={save}>Save the note</button>
  {#each Object.values(context.view.table.notes) as { id: note, text } (note)}
    <div class="panel row">
      <p class="prose grow">{text}</p>
      <IconButton icon="edit" label="Change this note" onclick={() => (kept.value = { text, note })} />
      <IconButton
        icon="delete"
        label="Delete this note"
        onclick={() => context.send({ type: 'delete-note', note })}
      />
    </div>
  {/each}
</Dialog>
