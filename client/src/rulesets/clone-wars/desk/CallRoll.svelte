<script lang="ts">
  import { party } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { moveIds, moves } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
  import { useGame } from '../context.ts';
  import CallDialog from '../../pbta/CallDialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
</script>

<CallDialog
  heroes={party(context.view)}
  calls={(hero) =>
    moveIds.map((move) => ({
      group: 'call',
      label: moves[move].name,
      detail: moves[move].when,
      icon: move,
      intent: { type: 'call-roll', hero: hero.id, move } satisfies SentIntent,
    }))}
  {onclose}
/>
