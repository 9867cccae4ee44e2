<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { Remembering } from './remembering.svelte.ts';

  const { remembering }: { remembering: Remembering } = $props();
</script>

<button class="quiet tile remember" aria-label="Remember this!" onclick={() => remembering.tap()}>
  <Icon name="remember" />Remember
</button>

<style>
  button.remember {
    --tone: var(--accent);
    flex: none;
    gap: 0;
    padding: 2px 4px;
    font-size: 0.75rem;
    white-space: nowrap;
    outline-offset: -3px;
  }
</style>
