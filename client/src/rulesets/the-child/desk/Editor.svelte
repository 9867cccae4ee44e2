<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import CharacterDialog from '../../../mc/CharacterDialog.svelte';
  import { useGame } from '../context.ts';
  import CorrectHero from './CorrectHero.svelte';
  import EditPerson from './EditPerson.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const hero = $derived(game.heroes[thing]);
  const npc = $derived(game.npcs[thing] ?? game.hidden[thing]);

  $effect(() => {
    if (!npc && hero?.retired !== null) onclose();
  });
</script>

{#if hero}
  <CharacterDialog character={hero.id} {onclose}><CorrectHero {hero} /></CharacterDialog>
{:else if npc}
  <EditPerson {npc} hidden={thing in game.hidden} {onclose} />
{/if}
