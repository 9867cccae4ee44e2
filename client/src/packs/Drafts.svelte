<script lang="ts">
  import { nameOf } from '@cantina/shared/packs/check.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { someOf } from './holder-words.ts';
  import { titleOf, type SavedDraft, type SavedDrafts } from './saved-drafts.svelte.ts';

  const { drafts, onopen }: { drafts: SavedDrafts; onopen: (draft: SavedDraft) => void } = $props();
  const all = $derived(drafts.all);
  const [open, thrown] = $derived([
    all.filter(({ thrownAway }) => !thrownAway),
    all.filter(({ thrownAway }) => thrownAway),
  ]);
</script>

{#snippet words(draft: SavedDraft)}
  <p class="grow">
    <b>{titleOf(draft)}</b>
    <small class="muted">
      {draft.base
        ? 'Changes that are not on the table yet'
        : someOf(draft.pages.map(({ data }) => nameOf(data)).filter(Boolean))}
    </small>
  </p>
{/snippet}

{#if open.length > 0}<h3>Drafts in this browser</h3>{/if}
{#each open as draft (draft.key)}
  <div class="panel row">
    {@render words(draft)}
    <button class="primary" aria-label="Carry on with {titleOf(draft)}" onclick={() => onopen(draft)}>
      Carry on
    </button>
    <IconButton icon="delete" label="Throw away {titleOf(draft)}" onclick={() => drafts.throwAway(draft)} />
  </div>
{/each}
{#if thrown.length > 0}
  <details>
    <summary>Drafts that were thrown away</summary>
    <div class="stack tight">
      {#each thrown as draft (draft.key)}
        <div class="panel row">
          {@render words(draft)}
          <button
            aria-label="Put back {titleOf(draft)}"
            onclick={() => drafts.save({ ...draft, thrownAway: undefined })}
          >
            Put back
          </button>
        </div>
      {/each}
    </div>
  </details>
{/if}

<style>
  small {
    display: block;
  }
  button {
    flex: none;
  }
</style>
