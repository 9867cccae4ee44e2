<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';

  const { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<main class="page stack centred">
  <Logo size={72} />
  <div class="stack" role="status">
    <h1>{title}</h1>
    {#if text}<p>{text}</p>{/if}
  </div>
  {@render children?.()}
  <a class="button quiet" href="#/">Home</a>
</main>

<style>
  main {
    padding-top: 14vh;
  }
</style>
