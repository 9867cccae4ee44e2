<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { links } from '@cantina/shared/protocol/messages.ts';
  import { invitationTo } from '../connection/keyring.ts';
  import TextForm from '../ui/TextForm.svelte';

  /** With a table whose invitation this browser has opened, it leads straight back there. */
  const { table, label = 'Say who you are' }: { table?: Id | undefined; label?: string } = $props();
  const invite = $derived(table && invitationTo(table));

  /** People paste the whole link as often as they type the code. */
  async function join(typed: string): Promise<void> {
    const code = (typed.split('/').findLast(Boolean) ?? '').normalize('NFKC').replace(/[^a-z0-9]/gi, '');
    const link = links.join(code.toUpperCase());
    if (link === location.hash) location.reload();
    else location.assign(link);
  }
</script>

{#if invite}
  <a class="button primary big" href={links.join(invite)}>{label}</a>
{:else}
  <div><TextForm label="Invitation code" action="Join" most={300} onsubmit={join} /></div>
{/if}

<style>
  div {
    width: 100%;
    text-align: left;
  }
</style>
