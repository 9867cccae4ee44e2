<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { adventureAfter, openingIntent } from '@cantina/shared/story/scenes/moving-on.ts';
  import { savedForLater } from '@cantina/shared/table/adventure.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useDesk } from './desk.ts';
  import MoveOn from './MoveOn.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const adventures = $derived(desk.adventures(context.view).filter(({ id }) => id !== savedForLater));
  const last = $derived(context.view.story.scene?.source?.adventure);
  const next = $derived(adventureAfter(adventures, last));
  const unwritten = { type: 'set-scene', title: 'A new adventure', backdrop: 'hangar' };
  let scene = $state.raw<Intent>();
</script>

{#if scene}
  <MoveOn {scene} afresh {onclose} />
{:else}
  <Dialog title="Which adventure is next?" icon="scene" {onclose}>
    {#each adventures as each (each.id)}
      <Choice
        label={each.title}
        detail={each.pitch}
        icon="scene"
        badge={each === next ? 'Next' : each.id === last ? 'Just played' : undefined}
        onclick={() => (scene = openingIntent(each))}
      />
    {/each}
    <Choice
      label="Make it up as we go"
      detail="Begin in a hangar, and set your own scenes from there."
      icon="dice"
      onclick={() => (scene = unwritten)}
    />
    {#snippet actions()}
      <button class="primary big" data-first onclick={() => (scene = next ? openingIntent(next) : unwritten)}>
        {next ? `Play ${next.title}` : 'Begin'}
      </button>
    {/snippet}
  </Dialog>
{/if}
