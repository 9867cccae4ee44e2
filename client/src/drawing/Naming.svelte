<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { dataUrlOf } from '../ui/files.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import { upload } from './upload.ts';

  interface Props {
    picture: Blob;
    onsent: (picture: string) => void;
    onclose: () => void;
  }

  const { picture, onsent, onclose }: Props = $props();
  const [context, live] = [useTable(), useLive()];
  const name = useDraft('drawing-name', '');
  const form = $props.id();
  const unnamed = $derived(context.isMc ? 'A drawing' : `${context.seat?.name}’s drawing`);
  let sending = $state(false);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const hash = await attempt(() => upload(live.api, context.isMc, picture, name.value.trim() || unnamed));
    sending = false;
    if (!hash) return;
    name.discard();
    onsent(hash);
  }
</script>

<Dialog title="What is it called?" icon="brush" {onclose}>
  <Lazy load={() => dataUrlOf(picture)}>
    {#snippet children(src)}<img {src} alt="What you made" />{/snippet}
  </Lazy>
  <form id={form} onsubmit={send}>
    <label class="label">
      Its name<input
        bind:value={name.value}
        maxlength={limits.name}
        placeholder={unnamed}
        autocomplete="off"
      />
    </label>
  </form>
  {#if !context.isMc}<p class="muted">Only the MC sees it at first.</p>{/if}
  {#snippet actions()}
    <button class="primary big" {form} aria-disabled={sending || undefined}>
      <Icon name="send" />{sending ? 'Sending…' : context.isMc ? 'Keep it' : 'Send it to the MC'}
    </button>
  {/snippet}
</Dialog>

<style>
  img {
    align-self: center;
    max-width: 100%;
    max-height: 35dvh;
    border-radius: var(--radius);
  }
</style>
