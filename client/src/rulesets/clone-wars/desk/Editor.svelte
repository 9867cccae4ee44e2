<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import CharacterDialog from '../../../mc/CharacterDialog.svelte';
  import { useGame } from '../context.ts';
  import CorrectHero from './CorrectHero.svelte';
  import EditShip from './EditShip.svelte';
  import EditThreat from './EditThreat.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const [hero, threat, ship] = $derived([
    game.heroes[thing],
    game.threats[thing] ?? game.hidden[thing],
    game.ships[thing],
  ]);

  $effect(() => {
    if (!threat && !ship && hero?.retired !== null) onclose();
  });
</script>

{#if hero}
  <CharacterDialog character={hero.id} {onclose}><CorrectHero {hero} /></CharacterDialog>
{:else if threat}
  <EditThreat {threat} hidden={thing in game.hidden} {onclose} />
{:else if ship}
  <EditShip {ship} {onclose} />
{/if}
