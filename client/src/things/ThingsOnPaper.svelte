<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { moneyOf, thingsCarried } from '@cantina/shared/table/things/carried.ts';
  import { useTable } from '../table/context.svelte.ts';

  /** A printed sheet has no other page to hold them. */
  const { character }: { character: Id } = $props();
  const context = useTable();
  const { overview } = context.screens;
  const money = overview.pockets?.money;
  const all = $derived([
    ...(money ? [counted(moneyOf(overview, context.view, character), money.one, money.many)] : []),
    ...thingsCarried(overview, context.view).flatMap(({ name, holder }) =>
      holder === character ? name : [],
    ),
  ]);
</script>

{#if all.length > 0}<p class="on-paper"><b>Things:</b> {all.join(' · ')}</p>{/if}
