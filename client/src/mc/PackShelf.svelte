<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<!-- The pack reader and every game's schemas are large, and most evenings never need them. -->
<Lazy load={() => import('../packs/Packs.svelte')}>
  {#snippet children({ default: Packs })}<Dialog title="Content packs" icon="pack" {onclose}>
      <Packs />
    </Dialog>{/snippet}
</Lazy>
