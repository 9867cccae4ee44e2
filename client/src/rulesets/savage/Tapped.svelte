<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { membersOf } from '@cantina/shared/rulesets/savage/game.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { useGame } from './context.ts';
  import Inspect from './Inspect.svelte';
  import Roster from './Roster.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const members = $derived(membersOf(context.view.game, thing));
  let picked = $state<Id>();
</script>

{#if members.length > 1 && !picked}
  <Dialog title="Which one?" {onclose}><Roster only={thing} onpick={(figure) => (picked = figure)} /></Dialog>
{:else}
  <Inspect who={picked ?? thing} {onclose} />
{/if}
