<script lang="ts">
  import SheetTabs from '../../things/SheetTabs.svelte';
  import { useTable } from '../context.svelte.ts';

  const context = useTable();
  const { Sheet } = context.screens;
</script>

{#each context.own as { id } (id)}
  <div class="panel"><SheetTabs character={id}><Sheet character={id} /></SheetTabs></div>
{:else}
  <p class="muted">Your hero’s sheet goes here, once you have picked one.</p>
{/each}
