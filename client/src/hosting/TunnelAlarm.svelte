<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { host } from './host.svelte.ts';

  const { oninvite }: { oninvite: () => void } = $props();
  const tunnel = $derived(host.status?.tunnel);
  /** The address that the host has had a chance to send. */
  let known = $state<string>();
  const moved = $derived(tunnel?.url !== undefined && known !== undefined && tunnel.url !== known);

  $effect(() => host.watch());
  $effect(() => {
    if (tunnel?.state === 'closed') known = undefined;
    else known ??= tunnel?.url;
  });
</script>

{#if tunnel?.state === 'down' || moved}
  <div class="panel urgent wrap" role="status">
    <p class="row grow">
      <Icon name="warning" size={26} />
      {moved ? 'Other homes need the new link.' : 'The way in for other homes is down.'}
    </p>
    <button onclick={() => [(known = tunnel?.url ?? known), oninvite()]}>
      {moved ? 'Get the link' : 'See more'}
    </button>
  </div>
{/if}

<style>
  .panel {
    flex: none;
    padding: 6px;
  }
</style>
