<script lang="ts">
  import type { Snippet } from 'svelte';

  /** It goes back to the top when `top` changes to something. */
  const { label, top, children }: { label: string; top?: string | undefined; children: Snippet } = $props();
  const reason = $derived(top);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="stack scroller"
  tabindex="0"
  role="group"
  aria-label={label}
  {@attach (pane) => (reason ? pane.scrollTo(0, 0) : undefined)}
>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 10px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  div > :global(*) {
    flex-shrink: 0;
  }
  @media (max-height: 32rem) and (max-width: 33.99rem) {
    div {
      flex-basis: auto;
    }
  }
</style>
