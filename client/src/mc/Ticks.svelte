<script lang="ts">
  import { linesInEffect } from '@cantina/shared/engine/line.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Dial from '../table/scene/Dial.svelte';
  import Choice from '../ui/Choice.svelte';

  // A miss may tick a countdown as well as get its answer, in either order, so this outlasts the prompt.
  const context = useTable();
  const clocks = $derived(Object.values(context.view.story.clocks));
  const inFight = $derived(context.screens.overview.whoseTurn?.(context.view.game) !== undefined);
  const lines = $derived(clocks.length > 0 && !inFight ? linesInEffect(context.source.feed) : []);
  const since = $derived(
    lines.slice(
      Math.max(
        0,
        lines.findLastIndex(
          ({ dice, tone, chapter }) => (dice?.verdict && tone === 'bad') || chapter?.kind === 'scene',
        ),
      ),
    ),
  );
  const missed = $derived(since[0]?.dice && context.cast.find(({ id }) => id === since[0]?.who));
  const asked = $derived(
    context.waiting.some(({ on, character }) => on === 'mc' && character === missed?.id),
  );
  const stale = $derived(since.slice(1).some(({ dice }) => dice?.verdict));
  const wasTicked = (name: string): boolean =>
    since.some(({ icon, text }) => icon === 'clock' && text.includes(name));
  // A ticked one keeps its place while the answers are under it, so that a double tap cannot land on one of them.
  const shown = $derived(
    clocks.filter(({ name, size, filled }) => (wasTicked(name) ? asked : filled < size && (asked || !stale))),
  );
</script>

{#if missed && shown.length > 0}
  <div class="stack tight">
    {#each shown as { id: clock, name, size, filled } (clock)}
      <Choice
        label="Tick: {name}"
        detail="For {missed.name}’s miss. {filled} of {size} so far"
        why={wasTicked(name) ? `Done. It is at ${filled} of ${size}` : undefined}
        onclick={() => context.send({ type: 'set-clock', clock, filled: filled + 1 })}
      >
        <Dial {size} {filled} />
      </Choice>
    {/each}
  </div>
{/if}
