<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Game } from '@cantina/shared/rulesets/savage/game.ts';
  import { standstill } from '@cantina/shared/table/state.ts';
  import AdventurePanel from '../../../mc/AdventurePanel.svelte';
  import Pace from '../../../mc/Pace.svelte';
  import Prompts from '../../../mc/Prompts.svelte';
  import Clocks from '../../../table/Clocks.svelte';
  import Party from '../../../table/Party.svelte';
  import { usePlace } from '../../../table/place.svelte.ts';
  import Roster from '../Roster.svelte';
  import Editor from './Editor.svelte';
  import Turn from './Turn.svelte';

  const place = usePlace<Game>();
  let thing = $state<Id>();
  const onpick = (id: Id): void => void (thing = id);
</script>

{#if !standstill(place.view.table)}
  <Prompts />
  <Turn />
  {#if place.view.game.settings.map}
    <Clocks />
    <Party {onpick} />
    <Roster {onpick} />
  {/if}
  <Pace />
  <AdventurePanel />
{/if}
{#if thing}<Editor {thing} onclose={() => (thing = undefined)} />{/if}
