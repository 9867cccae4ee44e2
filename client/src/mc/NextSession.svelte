<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Halt from '../table/interruptions/Halt.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Previously from '../table/feed/Previously.svelte';
  import Chips from '../ui/Chips.svelte';
  import PreviouslyLines from './PreviouslyLines.svelte';

  const [context, live] = [useTable(), useLive()];
  const { table } = $derived(context.view);
  const overruled = $state<Record<Id, boolean>>({});
  const here = $derived(
    context.cast
      .filter(({ id, seat }) => overruled[id] ?? (live.online.includes(seat) || table.seats[seat]?.bot))
      .map(({ id }) => id),
  );

  function start(): void {
    void context.send({
      type: 'start-session',
      sittingOut: context.cast.map(({ id }) => id).filter((id) => !here.includes(id)),
    });
  }
</script>

<section class="panel urgent stack">
  <h2>Ready to play again?</h2>
  <Chips
    legend="Who is here? The others sit out"
    options={context.cast.map(({ id, name }) => ({ value: id, label: name }))}
    picked={here}
    onpick={(id, on) => (overruled[id] = on)}
  />
  <button class="primary big" onclick={start}>Start session {table.session.number + 1}</button>
</section>
<section class="panel stack tight">
  <Previously title="Previously…">
    {#snippet tools(retelling)}<PreviouslyLines {retelling} />{/snippet}
  </Previously>
</section>
{#if !table.paused}<Halt />{/if}
