<script lang="ts">
  import Shapes from '../../../art/Shapes.svelte';
  import { portrait } from './portrait.ts';

  const { playbook, look, size }: { playbook: string; look: readonly string[]; size: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
  <Shapes drawing={portrait(look, playbook !== 'survivor')} />
</svg>

<style>
  svg {
    overflow: hidden;
    border-radius: 50%;
  }
</style>
