<script lang="ts">
  import Shapes from '../../../art/Shapes.svelte';
  import { figure } from './figure.ts';

  const { name, about, size }: { name: string; about: string; size: number } = $props();
</script>

<svg width={size * 0.7} height={size} viewBox="15 0 70 100" aria-hidden="true">
  <Shapes drawing={figure(name, about)} />
</svg>
