<script lang="ts">
  import { differences } from '@cantina/shared/packs/differences.ts';
  import type { Pack } from '@cantina/shared/table/packs.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { someOf } from './holder-words.ts';
  import type { Arrival, Shelf } from './shelf.svelte.ts';

  const { shelf, arrival, old }: { shelf: Shelf; arrival: Arrival; old: Pack } = $props();
  const { lost, changed, added } = $derived(differences(shelf.rules, old, arrival.pack));
  const { text, reading } = $derived(shelf.renamed(arrival.pack));
  const second = $derived(arrival.from === 'earlier' ? undefined : reading.pack);
  const onclose = (): void => (shelf.asking = undefined);
  const rows = $derived([
    ['Takes away', lost],
    ['Changes', changed],
    ['Adds', added],
    ['Renames it', old.name === arrival.pack.name ? [] : [`“${arrival.pack.name}”`]],
  ] as const);
</script>

<Dialog title="Replace “{old.name}”?" icon="warning" {onclose}>
  <p>
    {#if arrival.from === 'edit'}
      The pack on the table has changed since you began this edit. Putting yours in its place does this:
    {:else if arrival.from === 'earlier'}
      Going back to the earlier version does this:
    {:else}
      This table has a pack called “{old.name}” already. Putting this one in its place does this:
    {/if}
  </p>
  <ul class="panel stack tight">
    {#each rows.filter(([, things]) => things.length > 0) as [verb, things] (verb)}
      <li><b>{verb}</b> {someOf(things)}</li>
    {:else}
      <li>Nothing in it changes but its order or its description.</li>
    {/each}
  </ul>
  <p class="muted">
    {#if second}“Keep both” adds this one as “{second.name}”.{/if}
    A pack that is replaced waits under “Earlier versions”.
  </p>
  {#snippet actions()}
    <button onclick={onclose}>No, go back</button>
    <button class={second ? 'danger' : 'primary'} onclick={() => shelf.offer({ ...arrival, replaces: old })}>
      Replace it
    </button>
    {#if second}
      <button
        class="primary"
        onclick={() => shelf.offer({ ...arrival, pack: second, file: new Blob([text]) })}
      >
        Keep both
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul {
    list-style: none;
  }
</style>
