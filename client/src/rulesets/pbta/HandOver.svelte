<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Confirm from '../../ui/Confirm.svelte';

  interface Props {
    hero: { readonly name: string; readonly seat: Id };
    onseat: (seat: Id) => unknown;
    onretire: () => Promise<boolean>;
    /** How a retired hero comes back. */
    children: Snippet;
  }

  const { hero, onseat, onretire, children }: Props = $props();
  const context = useTable();
  const { table } = $derived(context.view);
  let retiring = $state(false);
</script>

<Chips
  legend="Played by"
  options={presentSeats(table)
    .filter(({ role }) => role !== 'watcher')
    .map(({ id }) => ({ value: id, label: seatName(table, id) }))}
  picked={[hero.seat]}
  onpick={onseat}
/>
<button class="danger" onclick={() => (retiring = true)}>Retire this hero</button>

{#if retiring}
  <Confirm title="Retire {hero.name}?" yes="Retire" onyes={onretire} onclose={() => (retiring = false)}>
    <p>They leave the story, and their player picks a new hero. {@render children()}</p>
  </Confirm>
{/if}
