<script lang="ts">
  import { party, type Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { moveIds, moves } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useTable } from '../../../table/context.svelte.ts';
  import CallDialog from '../../pbta/CallDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable<Game>();
</script>

<CallDialog
  heroes={party(context.view)}
  calls={(hero) =>
    moveIds.map((move) => ({
      group: 'call',
      label: moves[move].name,
      detail: moves[move].when,
      icon: move,
      intent: { type: 'call-roll', hero: hero.id, move },
    }))}
  {onclose}
/>
