<script lang="ts">
  import { contentsOf } from '@cantina/shared/packs/check.ts';
  import { differences } from '@cantina/shared/packs/differences.ts';
  import type { EarlierPack } from '@cantina/shared/table/earlier-packs.ts';
  import type { Pack } from '@cantina/shared/table/packs.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { someOf } from './holder-words.ts';
  import type { Shelf } from './shelf.svelte.ts';

  const { shelf }: { shelf: Shelf } = $props();
  const context = useTable();
  /** The last version of each pack that is gone. */
  const removed = $derived(
    shelf.earlier.filter(
      (each, at, all) =>
        !shelf.find(each.pack.id) && all.findIndex(({ pack }) => pack.id === each.pack.id) === at,
    ),
  );
  const replaced = $derived(shelf.earlier.filter((each) => !removed.includes(each)));
  const standard = $derived(
    (shelf.rules.packs?.standard ?? []).filter(
      ({ id }) => !shelf.find(id) && !removed.some(({ pack }) => pack.id === id),
    ),
  );
  const clock = new Intl.DateTimeFormat(undefined, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

  function about(pack: Pack): string {
    const now = shelf.find(pack.id);
    const { changed = [], added = [], lost = [] } = now ? differences(shelf.rules, now, pack) : {};
    const apart = [...added, ...changed, ...lost];
    return apart.length > 0 ? `It differs in ${someOf(apart)}` : `It has ${contentsOf(shelf.rules, pack)}`;
  }
</script>

{#snippet row({ at, how, pack }: EarlierPack)}
  <div class="panel row">
    <p class="grow">
      <b>{pack.name}</b>
      <small class="muted">
        {how === 'removed' ? 'Removed' : 'Replaced'}
        {clock.format(at)}. {about(pack)}.
      </small>
    </p>
    <button aria-label="Bring back {pack.name}" onclick={() => shelf.offerStored(pack)}>Bring back</button>
  </div>
{/snippet}

{#if removed.length + standard.length > 0}
  <h3>Removed</h3>
  {#each removed as each (each.pack.id)}{@render row(each)}{/each}
  {#each standard as { id, name } (id)}
    <button onclick={() => context.send({ type: 'restore-pack', pack: id })}>Bring back {name}</button>
  {/each}
{/if}
{#if replaced.length > 0}
  <details>
    <summary>Earlier versions</summary>
    <div class="stack tight">
      {#each replaced as each (`${each.entry} ${each.pack.id}`)}{@render row(each)}{/each}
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
