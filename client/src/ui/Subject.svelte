<script lang="ts" module>
  import { getContext, setContext, type Snippet } from 'svelte';

  const key = Symbol();

  /** Whom the dialogs opened from here are about, where that could be mistaken. */
  export function useSubject(): () => string | undefined {
    return getContext(key) ?? (() => undefined);
  }
</script>

<script lang="ts">
  const { name, children }: { name: string | undefined; children: Snippet } = $props();
  setContext(key, () => name);
</script>

{@render children()}
