<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { icon, tone, children }: { icon: string; tone?: string | undefined; children: Snippet } = $props();
</script>

<span class={['badge', tone]}><Icon name={icon} size={14} />{@render children()}</span>
