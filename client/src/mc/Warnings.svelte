<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { useDesk, type Warning } from './desk.ts';

  // Asks before a tap that would lose work, whether it came from a button, a cue or something prepared.
  const [context, desk] = [useTable(), useDesk()];
  let asking = $state.raw<Warning & { answer: (yes: boolean) => void }>();

  $effect(() => {
    context.confirm = (intent) => {
      const parts: Intent[] =
        intent.type === 'together' && Array.isArray(intent.intents) ? intent.intents : [intent];
      const warning = parts.map((part) => desk.warning?.(context.view, part)).find(Boolean);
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
