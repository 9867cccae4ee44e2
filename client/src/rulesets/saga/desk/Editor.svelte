<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Form from '../../../forms/Form.svelte';
  import CharacterDialog from '../../../mc/CharacterDialog.svelte';
  import { useGame } from '../context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Moves from '../Moves.svelte';
  import Sheet from '../Sheet.svelte';
  import { correctForm } from './correct-form.ts';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const context = useGame();
  const one = $derived(context.view.game.combatants[thing]);

  $effect(() => {
    if (!one) onclose();
  });
</script>

{#if one?.seat && one.fate !== 'dead'}
  <CharacterDialog character={one.id} {onclose}><Form fields={correctForm(context, one)} /></CharacterDialog>
{:else if one}
  <Dialog title={one.block.name} icon="edit" {onclose}>
    <Moves character={one.id} />
    <Form fields={correctForm(context, one)} />
    <Sheet character={one.id} />
  </Dialog>
{/if}
