<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { messageOf, notices } from './notices.svelte.ts';

  const { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();
  const slow = 'Still loading. It opens by itself when the connection is back.';
  const patienceMs = 3000;
  let loading = $state.raw(untrack(() => load()));

  $effect(() => {
    let wanted = true;
    let timer = setTimeout(() => notices.show(slow), patienceMs);
    const settled = (): void => {
      clearTimeout(timer);
      if (notices.current?.text === slow) notices.clear();
    };
    loading.then(settled, (error: unknown) => {
      settled();
      if (wanted && !(error instanceof Refusal)) timer = setTimeout(() => (loading = load()), patienceMs);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });
</script>

{#await loading then loaded}
  {@render children(loaded)}
{:catch error}
  <div class="panel stack bad" role="alert">
    <p>{messageOf(error)}</p>
    <button onclick={() => location.reload()}>Try again</button>
  </div>
{/await}
