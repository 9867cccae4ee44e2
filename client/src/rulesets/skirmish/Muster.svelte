<script lang="ts">
  import { sideOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { useCommand } from './command.svelte.ts';
  import FigureOrders from './FigureOrders.svelte';
  import Ready from './Ready.svelte';
  import SidePicker from './SidePicker.svelte';

  const command = useCommand();
  const { game, figure } = $derived(command);
  const side = $derived(sideOf(game, command.context.viewer));
</script>

<!-- First, so that it stays in one place whatever is picked up. -->
<Ready />
{#if figure}
  <FigureOrders {figure} />
{:else}
  {#if side}<p><b>Your goal:</b> {game.battle.mission?.goals[side].text}</p>{/if}
  <p class="muted">Drag your figures about their tinted area.</p>
  {#if side}<details><summary>Change sides</summary><SidePicker /></details>{:else}<SidePicker />{/if}
{/if}
