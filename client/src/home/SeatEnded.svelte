<script lang="ts">
  import { letGo, type HeldSeat } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import Message from '../ui/Message.svelte';
  import WayIn from './WayIn.svelte';

  const { held, code, message }: { held: HeldSeat; code: string; message: string } = $props();
  const turnedAway = $derived(code === 'bad-key' && held.waiting);
  const mayReturn = $derived(['no-table', 'damaged-table', 'newer-format'].includes(code));

  function forget(): void {
    letGo(held);
    location.replace(routes.home);
  }
</script>

<Message
  title={turnedAway ? 'Not this time' : mayReturn ? 'The table will not open' : 'This seat is gone'}
  text={turnedAway ? 'The MC did not let you in. Talk to them, then ask again.' : message}
>
  {#if mayReturn}
    <button class="primary big" onclick={() => location.reload()}>Try again</button>
  {:else}
    <!-- Someone who was removed is not shown back to a door that may be open. -->
    <WayIn table={code === 'bad-key' ? held.table : undefined} label="Ask again" />
  {/if}
  <!-- Never automatic: a server started on the wrong data folder must not cost anyone their key. -->
  <button onclick={forget}>Take it off my list</button>
</Message>
