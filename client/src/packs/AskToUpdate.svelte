<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import { differences } from '@cantina/shared/packs/differences.ts';
  import { isAlike } from '@cantina/shared/table/pack-versions.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { have, namesOf } from './holder-words.ts';
  import type { Arrival, Shelf } from './shelf.svelte.ts';

  const { shelf, arrival }: { shelf: Shelf; arrival: Arrival } = $props();
  const old = $derived(shelf.find(arrival.pack.id));
  const holders = $derived(shelf.outdatedBy(arrival.pack));
  const [free, busy] = $derived([holders.filter(({ busy }) => !busy), holders.filter(({ busy }) => busy)]);
  const held = $derived([...new Set(holders.map(({ things }) => listed(things)))]);
  const doubts = $derived(old ? differences(shelf.rules, old, arrival.pack).doubts : []);
  const isThere = $derived(isAlike(old, arrival.pack));
  const onclose = (): void => (shelf.asking = undefined);
</script>

<Dialog title="Update {namesOf(holders)}{isThere ? '' : ' too'}?" icon="pack" {onclose}>
  <ul class="panel stack tight">
    {#each held as what (what)}
      {const who = $derived(holders.filter(({ things }) => listed(things) === what))}
      <li><b>{namesOf(who)}</b> {have(who)} another version of {what}.</li>
    {/each}
  </ul>
  {#each doubts as doubt (doubt)}<p class="panel row bad"><Icon name="warning" />{doubt}</p>{/each}
  {#if busy.length > 0}
    <p>{namesOf(busy)} {have(busy)} a choice to make first, and can be updated from this page afterwards.</p>
  {/if}
  <p class="muted">What they have earned, spent or changed for themselves stays as it is.</p>
  {#snippet actions()}
    {#if isThere}
      <button onclick={onclose}>Not now</button>
    {:else}
      <button onclick={() => shelf.send(arrival, 'keep')}>Change only the pack</button>
    {/if}
    {#if free.length > 0}
      <button class="primary" onclick={() => shelf.send(arrival, 'update')}>
        Update {free.length === 1 ? namesOf(free) : `${free.length === 2 ? 'both' : `all ${free.length}`}`}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul {
    list-style: none;
  }
</style>
