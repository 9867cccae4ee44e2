<script lang="ts">
  import { links, type Addresses } from '@cantina/shared/protocol/messages.ts';
  import { useLive } from '../table/context.svelte.ts';
  import HandOut from '../table/interruptions/HandOut.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Devices from './Devices.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { api, held } = useLive();
</script>

<Dialog title="Move to another device" icon="phone" {onclose}>
  <p>Whoever opens this link sits in your seat, so send it only to yourself.</p>
  <Lazy load={() => Promise.all([api.get<Addresses>('/addresses'), api.post<{ key: string }>('/keys')])}>
    {#snippet children([addresses, { key }])}
      <HandOut {addresses} hash={links.seat(held.table, key)} label="Link to your seat" qr />
    {/snippet}
  </Lazy>
  <h3>Your devices</h3>
  <Devices seat={held.seat} />
</Dialog>
