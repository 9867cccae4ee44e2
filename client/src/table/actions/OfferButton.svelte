<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import Choice from '../../ui/Choice.svelte';
  import { useTable } from '../context.svelte.ts';

  const { offer, ondone }: { offer: Offer; ondone?: () => void } = $props();
  const context = useTable();
  const { label, detail, icon, why, intent } = $derived(offer);

  async function send(): Promise<void> {
    if (intent && (await context.send(intent))) ondone?.();
  }
</script>

<Choice {label} {detail} {icon} {why} tone={icon === 'tempted' ? 'dark' : undefined} onclick={send} />
