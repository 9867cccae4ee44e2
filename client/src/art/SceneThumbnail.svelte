<script lang="ts">
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import Backdrop from './Backdrop.svelte';

  const { scene }: { scene: { backdrop: string; mood?: Mood | undefined } } = $props();
</script>

<span class="scenery"><Backdrop name={scene.backdrop} mood={scene.mood} /></span>

<style>
  span {
    flex: none;
    width: 72px;
    height: 42px;
    overflow: hidden;
    border-radius: 7px;
  }
</style>
