<script lang="ts">
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import Choice from '../ui/Choice.svelte';
  import { usePlace } from './place.svelte.ts';

  const { offer, ondone }: { offer: Offer; ondone?: () => void } = $props();
  const place = usePlace();
  const { label, detail, icon, why, intent } = $derived(offer);

  async function send(): Promise<void> {
    if (intent && (await place.send(intent))) ondone?.();
  }
</script>

<Choice {label} {detail} {icon} {why} tone={icon === 'tempted' ? 'dark' : undefined} onclick={send} />
