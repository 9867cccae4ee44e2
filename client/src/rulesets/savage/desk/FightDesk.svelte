<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { standstill } from '@cantina/shared/table/state.ts';
  import AdventurePanel from '../../../mc/AdventurePanel.svelte';
  import Pace from '../../../mc/Pace.svelte';
  import Prompts from '../../../mc/Prompts.svelte';
  import Clocks from '../../../table/scene/Clocks.svelte';
  import Party from '../../../table/scene/Party.svelte';
  import { useGame } from '../context.ts';
  import Roster from '../Roster.svelte';
  import Editor from './Editor.svelte';
  import Turn from './Turn.svelte';

  const context = useGame();
  let thing = $state<Id>();
  const onpick = (id: Id): void => void (thing = id);
</script>

{#if !standstill(context.view.table)}
  <Prompts />
  <Turn />
  {#if context.view.game.settings.map}
    <Clocks />
    <Party {onpick} />
    <Roster {onpick} />
  {/if}
  <Pace />
  <AdventurePanel />
{/if}
{#if thing}<Editor {thing} onclose={() => (thing = undefined)} />{/if}
