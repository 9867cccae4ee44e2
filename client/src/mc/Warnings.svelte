<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { useDesk, type Warning } from './desk.ts';

  // Asks before a tap that would lose work, whether it came from a button, a cue or something prepared.
  const [context, desk] = [useTable(), useDesk()];
  let asking = $state.raw<Warning & { answer: (yes: boolean) => void }>();

  $effect(() => {
    context.confirm = (intent) => {
      const warning = desk.warning?.(context.view, intent);
      return warning && new Promise((answer) => (asking = { ...warning, answer }));
    };
    return () => (context.confirm = undefined);
  });

  function answer(yes: boolean): void {
    asking?.answer(yes);
    asking = undefined;
  }
</script>

{#if asking}
  <Confirm title={asking.title} yes={asking.yes} onyes={() => answer(true)} onclose={() => answer(false)}>
    <p>{asking.text}</p>
  </Confirm>
{/if}
