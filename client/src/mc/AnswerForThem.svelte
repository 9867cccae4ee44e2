<script lang="ts">
  import type { Waiting } from '@cantina/shared/table/ruleset.ts';
  import Answers from '../table/actions/Answers.svelte';
  import { useTable } from '../table/context.svelte.ts';

  const { prompt }: { prompt: Waiting } = $props();
  const context = useTable();
</script>

<h3>{prompt.status}</h3>
{#key prompt.prompt}
  <Answers offers={context.screens.answers(context.view, context.viewer, prompt.prompt)} spoken={false} />
{/key}
