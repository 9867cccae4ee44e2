<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Form from '../../../forms/Form.svelte';
  import FormDialog from '../../../forms/FormDialog.svelte';
  import CharacterDialog from '../../../mc/CharacterDialog.svelte';
  import { useGame } from '../context.ts';
  import { heroForm, shipSheet, threatSheet } from './forms.ts';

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
  <CharacterDialog character={hero.id} {onclose}><Form fields={heroForm(context, hero)} /></CharacterDialog>
{:else if threat}
  <FormDialog sheet={threatSheet(context, threat, onclose)} {onclose} />
{:else if ship}
  <FormDialog sheet={shipSheet(context, ship, onclose)} {onclose} />
{/if}
