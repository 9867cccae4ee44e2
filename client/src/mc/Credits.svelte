<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import { useDesk } from './desk.ts';

  const { onrolled }: { onrolled?: () => void } = $props();
  const [context, desk] = [useTable(), useDesk()];
</script>

{#if desk.credits && context.cast.length > 0}
  <Choice
    label="Roll the credits"
    detail="The End, with a medal for each hero"
    icon="finish"
    onclick={() => [context.send({ type: 'roll-credits' }), onrolled?.()]}
  />
{/if}
