<script lang="ts">
  import { usePictures } from './pictures.ts';

  /** A thumbnail. With `fill`, it is as wide as its parent. */
  const { hash, fill = false }: { hash: string; fill?: boolean } = $props();
  const urlOf = usePictures();
  const src = $derived(urlOf(hash));
</script>

<span class={{ fill }}>
  {#if src}<img {src} alt="" />{/if}
</span>

<style>
  span {
    flex: none;
    width: 56px;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 8px;
    background: #0006;
  }
  .fill {
    width: 100%;
    border-radius: inherit;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
