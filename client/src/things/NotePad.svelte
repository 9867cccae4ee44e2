<script lang="ts">
  import { onDestroy } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { tidy } from '@cantina/shared/engine/words.ts';
  import { noteKey } from '@cantina/shared/table/things/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';

  const { character }: { character: Id } = $props();
  const context = useTable();
  // Null while nothing is typed here, so that what another device saved is shown.
  // svelte-ignore state_referenced_locally
  const draft = useDraft<string | null>(`hero-note.${character}`, null);
  const saved = $derived(
    context.view.table.heroNotes[noteKey(character, context.viewer.seat ?? '')]?.text ?? '',
  );
  const unsaved = $derived(draft.value !== null && tidy(draft.value) !== saved);
  let sending: string | null = null;

  // Leaving the box and tapping Save are often one tap.
  async function save(): Promise<void> {
    const text = draft.value;
    if (text === null || text === sending) return;
    sending = text;
    const done = !unsaved || (await context.send({ type: 'write-hero-note', character, text }));
    sending = null;
    if (done && draft.value === text) draft.discard();
  }

  onDestroy(() => context.owns(character) && save());
</script>

<label class="label">
  {context.nameOf(character)}’s notes
  <textarea
    rows="8"
    maxlength={limits.passage}
    placeholder="Who we met, what we promised, my secret plan…"
    bind:value={() => draft.value ?? saved, (text) => (draft.value = text)}
    onblur={save}></textarea>
</label>
<div class="row">
  <small class="muted grow">
    {context.isMc ? 'Only you can read these.' : 'Only you and the MC can read these.'}
  </small>
  {#if unsaved}
    <button class="primary" onclick={save}>Save</button>
  {:else if saved}
    <span class="badge good" role="status">Saved</span>
  {/if}
</div>

<style>
  .row {
    min-height: var(--target);
  }
</style>
