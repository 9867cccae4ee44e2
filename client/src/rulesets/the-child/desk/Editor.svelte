<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { drafting } from '../../../forms/bound.ts';
  import Form from '../../../forms/Form.svelte';
  import FormDialog from '../../../forms/FormDialog.svelte';
  import CharacterDialog from '../../../mc/CharacterDialog.svelte';
  import { useGame } from '../context.ts';
  import { heroForm, personSheet } from './forms.ts';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const hero = $derived(game.heroes[thing]);
  const npc = $derived(game.npcs[thing] ?? game.hidden[thing]);
  const picked = $state({ bonus: 1 });

  $effect(() => {
    if (!npc && hero?.retired !== null) onclose();
  });
</script>

{#if hero}
  <CharacterDialog character={hero.id} {onclose}>
    <Form fields={heroForm(context, hero, drafting(picked)('bonus'))} />
  </CharacterDialog>
{:else if npc}
  <FormDialog sheet={personSheet(context, npc, onclose)} {onclose} />
{/if}
