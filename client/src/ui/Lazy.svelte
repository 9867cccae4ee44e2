<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { messageOf } from './notices.svelte.ts';

  const { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();
  // svelte-ignore state_referenced_locally
  const loading = load();
</script>

{#await loading then loaded}
  {@render children(loaded)}
{:catch error}
  <div class="panel stack bad" role="alert">
    <p>{messageOf(error)}</p>
    <!-- A browser never retries a script that failed to load, short of a reload. -->
    <button onclick={() => location.reload()}>Try again</button>
  </div>
{/await}
