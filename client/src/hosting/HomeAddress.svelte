<script lang="ts">
  import type { HostStatus } from '@cantina/shared/protocol/host.ts';
  import { attempt } from '../ui/notices.svelte.ts';
  import Select from '../ui/Select.svelte';
  import { host } from './host.svelte.ts';

  const { status }: { status: HostStatus } = $props();
  const address = $derived(status.networkUrl ? new URL(status.networkUrl).hostname : '');
  const options = $derived(
    status.adapters.map(({ name, address, virtual }): [string, string] => [
      address,
      `${address} (${name}${virtual ? ', probably a VPN or a virtual machine' : ''})`,
    ]),
  );
</script>

{#if !status.publicUrl && options.some(([each]) => each !== address)}
  <Select
    label="Phones at home cannot open it? Try another address"
    {options}
    value={address}
    onpick={(picked) => attempt(() => host.change('address', { address: picked }))}
  />
{/if}
