<script lang="ts">
  import type { HostStatus } from '@cantina/shared/protocol/host.ts';
  import Icon from '../ui/Icon.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import { host } from './host.svelte.ts';

  const { status }: { status: HostStatus } = $props();
  const { tunnel } = $derived(status);
  let fetching = $state(false);

  const wish = (open: boolean, fetch = false): Promise<unknown> =>
    attempt(() => host.change('tunnel', { open, fetch }));

  async function fetchAndOpen(): Promise<void> {
    fetching = true;
    await wish(true, true);
    fetching = false;
  }
</script>

{#if tunnel?.state === 'closed'}
  <button onclick={() => wish(true)}><Icon name="invite" />Invite other homes</button>
  <small class="muted">The game then travels through Cloudflare, and only you can start tables here.</small>
{:else if tunnel?.state === 'missing'}
  <div class="panel stack tight mixed" role="status">
    <p>This needs <b>cloudflared</b>, a free program from Cloudflare.</p>
    {#if tunnel.download}
      <small>
        Cantina can fetch version {tunnel.download.version} from Cloudflare’s page on GitHub, check that it is unaltered,
        and keep it in its own folder. Cloudflare’s terms apply.
      </small>
      <button class="primary" disabled={fetching} onclick={fetchAndOpen}>
        {fetching ? 'Fetching…' : 'Fetch cloudflared'}
      </button>
    {/if}
    <small>To get it yourself, {tunnel.howToInstall}.</small>
    <button onclick={() => wish(false)}>Not now</button>
  </div>
{:else if tunnel}
  <div class={['panel stack tight', { good: tunnel.state === 'open', bad: tunnel.state === 'down' }]}>
    <p role="status">
      {#if tunnel.state === 'open'}
        <b>Other homes can join</b> by the link above.
      {:else if tunnel.state === 'opening'}
        <b>Connecting…</b> The link for other homes appears above when it works.
      {:else}
        <b>Other homes are cut off.</b> Cantina keeps trying. If the link changes, send it again.
      {/if}
    </p>
    {#if tunnel.cause}<details>
        <summary>What cloudflared says</summary><small>{tunnel.cause}</small>
      </details>{/if}
    <button onclick={() => wish(false)}>Close to other homes</button>
  </div>
{/if}
