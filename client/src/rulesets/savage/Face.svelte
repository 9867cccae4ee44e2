<script lang="ts">
  import Shapes from '../../art/Shapes.svelte';
  import { portraitOf } from './faces.ts';

  const {
    look,
    size,
    foe = false,
    down = false,
  }: { look: string; size: number; foe?: boolean; down?: boolean } = $props();
</script>

<svg class={{ down }} width={size} height={size} viewBox="0 0 100 100" aria-hidden="true">
  <Shapes drawing={portraitOf(look, foe)} />
</svg>

<style>
  svg {
    flex: none;
    overflow: hidden;
    border-radius: 50%;
    vertical-align: middle;
  }
  .down {
    filter: grayscale(1) brightness(0.6);
  }
</style>
