<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Halt from '../table/Halt.svelte';
  import { useLive, usePlace } from '../table/place.svelte.ts';
  import Previously from '../table/Previously.svelte';
  import Chips from '../ui/Chips.svelte';

  const [place, live] = [usePlace(), useLive()];
  const { table } = $derived(place.view);
  const overruled = $state<Record<Id, boolean>>({});
  const here = $derived(
    place.cast
      .filter(({ id, seat }) => overruled[id] ?? (live.online.includes(seat) || table.seats[seat]?.bot))
      .map(({ id }) => id),
  );

  function start(): void {
    void place.send({
      type: 'start-session',
      sittingOut: place.cast.map(({ id }) => id).filter((id) => !here.includes(id)),
    });
  }
</script>

<section class="panel urgent stack">
  <h2>Ready to play again?</h2>
  <Chips
    legend="Who is here? The others sit out"
    options={place.cast.map(({ id, name }) => ({ value: id, label: name }))}
    picked={here}
    onpick={(id, on) => (overruled[id] = on)}
  />
  <button class="primary big" onclick={start}>Start session {table.session.number + 1}</button>
</section>
<section class="panel stack tight"><Previously title="Previously…" /></section>
{#if !table.paused}<Halt />{/if}
