<script lang="ts">
  import { onMount } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useDesk, type Leftover } from './desk.ts';

  /** `afresh` is for a new adventure, to which nothing comes along unless it is picked. */
  const { scene, afresh, onclose }: { scene: Intent; afresh: boolean; onclose: () => void } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const keyOf = ({ intent }: Leftover): string => JSON.stringify(intent);
  const leftovers = $derived<Leftover[]>([
    ...(desk.leftovers?.(context.view) ?? []),
    ...Object.values(context.view.story.clocks).map(({ id: clock, name }) => ({
      label: `Countdown: ${name}`,
      intent: { type: 'remove-clock', clock },
    })),
  ]);
  const overruled = $state<Record<string, boolean>>({});
  const comes = (each: Leftover): boolean => overruled[keyOf(each)] ?? (!afresh && each.follows === true);
  const choosing = $derived(
    context.waiting
      .filter(({ on, lapsed }) => on === 'player' && !lapsed && !afresh)
      .map(({ character }) => context.nameOf(character)),
  );

  /** One entry, so that one undo brings the whole of the last scene back. */
  function go(): void {
    const before = [
      ...leftovers.filter((each) => !comes(each)).map(({ intent }) => intent),
      ...(desk.beforeScene?.(context.view) ?? []),
    ];
    void context.send(before.length > 0 ? { type: 'together', intents: [...before, scene] } : scene);
    onclose();
  }

  // svelte-ignore state_referenced_locally
  const asking = leftovers.length + choosing.length > 0;
  onMount(() => (asking ? undefined : go()));
</script>

{#if asking}
  <Dialog title="On to: {scene.title}" icon="scene" {onclose}>
    {#if choosing.length > 0}<p class="panel mixed">
        Still choosing: {listed([...new Set(choosing)])}. You may want to wait for them.
      </p>{/if}
    {#if leftovers.length > 0}
      <Chips
        legend="What comes along? The rest is left behind"
        options={leftovers.map((value) => ({ value, label: value.label }))}
        picked={leftovers.filter(comes)}
        onpick={(each, on) => (overruled[keyOf(each)] = on)}
      />
    {/if}
    {#snippet actions()}<button class="primary big" data-first onclick={go}>Move on</button>{/snippet}
  </Dialog>
{/if}
