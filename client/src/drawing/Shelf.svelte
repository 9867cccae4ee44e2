<script lang="ts">
  import { whyNoHandingIn } from '@cantina/shared/table/pictures/album.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Picture from '../art/Picture.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import Naming from './Naming.svelte';
  import Pad from './Pad.svelte';
  import PhotoButton from './PhotoButton.svelte';
  import Sheet from './Sheet.svelte';

  /** For everyone but the MC: what they have been shown, and the way to hand in a picture of their own. */
  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const { table } = $derived(context.view);
  const why = $derived(context.seat && whyNoHandingIn(table, context.seat));
  const page = 12;
  let most = $state(page);
  let drawing = $state(false);
  let photo = $state.raw<Blob>();
  let open = $state<string>();

  function sent(): void {
    [drawing, photo] = [false, undefined];
    notices.show('Sent! The MC will have a look.', 'good');
  }
</script>

<Dialog title="Pictures" icon="picture" {onclose}>
  <div class="grid" style:--cell="8rem">
    <button class="primary" onclick={() => (drawing = true)}><Icon name="brush" />Draw</button>
    {#if !why}<PhotoButton label="Add a photo" onphoto={(picture) => (photo = picture)} />{/if}
  </div>
  <p class="muted">{why ?? 'Draw a hero, a creature, a ship or a place. The MC can put it in the story.'}</p>
  {#each Object.entries(table.handedIn) as [hash, { name }] (hash)}
    <p class="panel row">
      <Picture {hash} /><span><b>{name}</b> is waiting for the MC.</span>
    </p>
  {/each}
  <h3>What you have been shown</h3>
  <div class="grid" style:--cell="6rem">
    {#each table.shown.toReversed().slice(0, most) as hash, index (hash)}
      <button class="square" aria-label="Picture {table.shown.length - index}" onclick={() => (open = hash)}>
        <Picture {hash} fill />
      </button>
    {/each}
  </div>
  {#if table.shown.length === 0}<p class="muted">Every picture that the MC shows is kept here.</p>{/if}
  {#if table.shown.length > most}<button onclick={() => (most += page)}>Show earlier</button>{/if}
</Dialog>

{#if drawing}
  <Pad onsent={sent} onclose={() => (drawing = false)} />
{:else if photo}
  <Naming picture={photo} onsent={sent} onclose={() => (photo = undefined)} />
{:else if open && table.shown.includes(open)}
  <Dialog title="A picture" icon="picture" wide onclose={() => (open = undefined)}>
    <Sheet sheet={open} label="A picture from your shelf" most="70dvh" />
  </Dialog>
{/if}
