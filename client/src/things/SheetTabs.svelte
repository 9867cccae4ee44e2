<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { thingsCarried } from '@cantina/shared/table/things/carried.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import SheetPage from './SheetPage.svelte';

  /** Puts a character's things and notes beside `children`, which is their game's own sheet. */
  const {
    character,
    label = 'Sheet',
    children,
  }: { character: Id; label?: string; children: Snippet } = $props();
  const context = useTable();
  const { overview } = context.screens;
  const inCast = $derived(overview.cast(context.view.game).some(({ id }) => id === character));
  const count = $derived(
    thingsCarried(overview, context.view).filter(({ holder }) => holder === character).length,
  );
  const hasNotes = $derived(
    (context.live && context.owns(character)) ||
      Object.values(context.view.table.heroNotes).some((note) => note.character === character),
  );
  let page = $state<'Things' | 'Notes'>();
</script>

{#snippet tab(label: string, icon: string, opens: typeof page)}
  <button class="grow" aria-pressed={page === opens} onclick={() => (page = opens)}>
    <Icon name={icon} size={18} />{label}
    {#if opens === 'Things' && count > 0}<span class="badge">{count}</span>{/if}
  </button>
{/snippet}

<div class="stack">
  {#if inCast}
    <div class="row tight on-screen">
      {@render tab(label, 'hero', undefined)}
      {@render tab('Things', 'treasure', 'Things')}
      {#if hasNotes}{@render tab('Notes', 'notes', 'Notes')}{/if}
    </div>
  {/if}
  {#if page}<SheetPage {page} {character} />{:else}{@render children()}{/if}
</div>

<style>
  .stack {
    position: relative;
  }
  .row > button {
    flex: 1 1 auto;
    gap: 4px;
    padding: 4px;
    font-size: 0.9375rem;
  }
</style>
