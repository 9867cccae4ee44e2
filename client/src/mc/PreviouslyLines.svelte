<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { oneLine } from '@cantina/shared/engine/words.ts';
  import { runningMs } from '@cantina/shared/film/clip.ts';
  import { openerOf } from '@cantina/shared/film/opener.ts';
  import { asWritten, type WrittenLine } from '@cantina/shared/film/retold.ts';
  import type { Retelling } from '../film/retelling.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import { catchFocus } from '../ui/arrival.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { retelling }: { retelling: Retelling } = $props();
  const context = useTable();
  const draft = useDraft<WrittenLine[] | null>(`previously.${context.view.table.session.number + 1}`, null);
  const saved = $derived(retelling.lines.map(asWritten));
  const lines = $derived(draft.value ?? saved);
  const tidied = $derived(
    lines.map((line) => ({ ...line, text: oneLine(line.text) })).filter(({ text }) => text),
  );
  const changed = $derived(JSON.stringify(tidied) !== JSON.stringify(saved));
  const seconds = $derived(
    Math.round(
      runningMs(
        openerOf(
          '',
          0,
          tidied.map(({ text }) => ({ text })),
        ),
      ) / 1000,
    ),
  );
  let open = $state(false);

  async function save(written: WrittenLine[] | null): Promise<void> {
    const needed = written ? changed : retelling.written;
    if (needed && !(await context.send({ type: 'write-previously', lines: written }))) return;
    draft.discard();
    open = false;
  }
</script>

<button class={{ primary: changed }} onclick={() => (open = true)}>
  <Icon name="edit" />{changed ? 'Your changes are not saved yet' : 'Change the lines'}
</button>

{#if open}
  <Dialog title="Previously…" icon="film" wide onclose={() => (open = false)}>
    <p class="muted">
      {seconds > 0
        ? `These play on every screen when you start the session, for about ${seconds} seconds.`
        : 'With no lines, the session starts without a film.'}
    </p>
    {#each lines as line, at (at)}
      <div class="row">
        <textarea
          rows="2"
          aria-label="Line {at + 1}"
          maxlength={limits.line}
          bind:value={() => line.text, (text) => (draft.value = lines.with(at, { ...line, text }))}
        ></textarea>
        <IconButton
          icon="delete"
          label="Take out line {at + 1}"
          onclick={() => (draft.value = lines.toSpliced(at, 1))}
        />
      </div>
    {/each}
    {#if lines.length < limits.previously}
      <button onclick={() => (draft.value = [...lines, { text: '' }])}><Icon name="add" />Add a line</button>
    {:else}
      <p class="muted" tabindex="-1" {@attach catchFocus}>There is room for {limits.previously} lines.</p>
    {/if}
    {#snippet actions()}
      {#if retelling.written || changed}<button onclick={() => save(null)}>
          Use the storybook’s lines
        </button>{/if}
      <button class="primary" onclick={() => save(tidied)}>Save the lines</button>
    {/snippet}
  </Dialog>
{/if}
