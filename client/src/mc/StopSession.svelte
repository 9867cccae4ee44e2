<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import OfferButton from '../table/actions/OfferButton.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { closing, onclose }: { closing: readonly Offer[]; onclose: () => void } = $props();
  const context = useTable();
  const note = useDraft('session-note', '');

  async function stop(): Promise<void> {
    if (!(await context.send({ type: 'stop-session', note: note.value }))) return;
    note.discard();
    onclose();
  }
</script>

<Dialog title="Stop for tonight" icon="moon" {onclose}>
  {#each closing as offer (offer.label)}<div class="panel urgent stack">
      <h3>One thing first</h3>
      <OfferButton {offer} />
    </div>{/each}
  <p>Everything stays just as it is, open choices too.</p>
  {#each context.waiting as { prompt, status } (prompt)}<p class="muted">{status}.</p>{/each}
  <label class="label">
    A note for next time, if you like. Everyone sees it<textarea
      bind:value={note.value}
      rows="3"
      maxlength={limits.passage}></textarea>
  </label>
  {#snippet actions()}<button class={['big', { primary: closing.length === 0 }]} onclick={stop}>
      Stop for tonight
    </button>{/snippet}
</Dialog>
