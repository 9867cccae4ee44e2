<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';

  const context = useTable();
  const open = $derived(new Set(context.waiting.flatMap(({ lapsed, status }) => (lapsed ? [] : status))));
</script>

<!-- For whatever ends an adventure or a fight, and its open prompts with it. -->
{#if open.size > 0}
  <p class="panel row mixed" role="status">
    <span class="toned row"><Icon name="warning" /></span>
    <span><b>{listed([...open])}.</b> If you end it now, that may be lost.</span>
  </p>
{/if}

<style>
  .toned {
    flex: none;
  }
</style>
