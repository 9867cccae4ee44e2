<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Waiting } from '@cantina/shared/table/ruleset.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTable } from '../context.svelte.ts';

  interface Props {
    character: Id;
    /** One that this seat is to answer. */
    prompt?: Waiting | undefined;
    figure?: Id | undefined;
    children: Snippet;
  }

  /** A player's usual choices, or a few big pictures in their place for a little one. */
  const { children: usual, ...chooser }: Props = $props();
  const context = useTable();
</script>

{#if context.seat?.little && !context.isMc}
  <Lazy load={() => Promise.all([import('./BigChoices.svelte'), context.screens.little()])}>
    {#snippet children([{ default: BigChoices }, little])}<BigChoices
        {little}
        {usual}
        {...chooser}
      />{/snippet}
  </Lazy>
{:else}
  {@render usual()}
{/if}
