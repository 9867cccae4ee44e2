<svelte:options namespace="svg" />

<script lang="ts">
  import type { Ink } from '@cantina/shared/table/pictures/sheet.ts';
  import { outlineOf, paints } from './ink.ts';

  const { ink }: { ink: Ink } = $props();
</script>

<path class="line" d={outlineOf(ink)} fill={paints[ink.colour]} />
