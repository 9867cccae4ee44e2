<script lang="ts">
  import Invitation from '../mc/Invitation.svelte';
  import People from '../mc/People.svelte';
  import Settings from '../mc/Settings.svelte';
  import StopSession from '../mc/StopSession.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Page } from './pages.ts';

  const { page, onclose }: { page: Page; onclose: () => void } = $props();
</script>

{#if page === 'invite'}
  <Dialog title="Invite friends" icon="invite" {onclose}><Invitation replaceable /></Dialog>
{:else if page === 'people'}
  <People {onclose} />
{:else if page === 'settings'}
  <Settings rollSettings={[]} {onclose} />
{:else}
  <StopSession closing={[]} {onclose} />
{/if}
