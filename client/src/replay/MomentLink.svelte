<script lang="ts">
  import type { Addresses } from '@cantina/shared/protocol/messages.ts';
  import type { Api } from '../connection/api.ts';
  import DownloadLog from '../table/feed/DownloadLog.svelte';
  import HandOut from '../table/interruptions/HandOut.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const {
    api,
    hash,
    to,
    seated,
    name,
    whole,
  }: { api: Api; hash: string; to: string; seated: boolean; name: string; whole: boolean } = $props();
  const addresses = async (): Promise<Addresses> =>
    seated ? api.get('/addresses') : { publicUrl: null, networkUrl: null };
</script>

<!-- Folded away, so that nobody sends the table's own link to someone who has no seat. -->
<details open={!seated}>
  <summary>{seated ? 'Only for people at this table' : 'Pass on the link that you were sent'}</summary>
  <div class="stack">
    <p>A link to {to}:</p>
    <Lazy load={addresses}>
      {#snippet children(found)}<HandOut addresses={found} {hash} label="Link to {to}" />{/snippet}
    </Lazy>
    <DownloadLog {api} {name} {whole} />
  </div>
</details>
