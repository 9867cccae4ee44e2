<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    yes: string;
    onyes: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  const { title, yes, onyes, onclose, children }: Props = $props();

  function agree(): void {
    onyes();
    onclose();
  }
</script>

<Dialog {title} icon="warning" {onclose}>
  {@render children()}
  {#snippet actions()}
    <button onclick={onclose}>No, go back</button>
    <button class="danger" onclick={agree}>{yes}</button>
  {/snippet}
</Dialog>
