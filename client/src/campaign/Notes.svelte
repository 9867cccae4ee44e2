<script lang="ts">
  import { onDestroy } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';

  const context = useTable();
  const kept = useDraft<{ text: string; note?: Id }>('note', { text: '' });
  const draft = $derived(kept.value);

  async function save(): Promise<void> {
    if (await context.send({ type: 'write-note', ...draft })) kept.discard();
  }

  // Leaving saves what was typed.
  onDestroy(() => (draft.text.trim() ? void save() : undefined));
</script>

<div class="stack notes">
  <p class="muted">Only you see these.</p>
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
</div>

<style>
  .notes {
    width: min(100%, 42rem);
    margin: 0 auto;
  }
</style>
