<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import SheetTabs from '../../things/SheetTabs.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Sheet from './Sheet.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
</script>

<Dialog title="Stat block" {onclose}>
  <SheetTabs character={thing}><Sheet character={thing} /></SheetTabs>
</Dialog>
