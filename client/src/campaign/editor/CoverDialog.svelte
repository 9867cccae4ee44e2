<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { OwnAdventure } from '@cantina/shared/table/adventures/state.ts';
  import { saving } from '../../forms/bound.ts';
  import * as ask from '../../forms/fields.ts';
  import Form from '../../forms/Form.svelte';
  import { useLive, useTable } from '../../table/context.svelte.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { downloadAdventure } from '../adventure-file.ts';

  type Cover = Omit<OwnAdventure, 'id' | 'scenes'>;

  const {
    adventure,
    ondeleted,
    onclose,
  }: { adventure: OwnAdventure; ondeleted: () => void; onclose: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const id = untrack(() => adventure.id);
  const draft = useDraft<Cover | null>(`cover.${id}`, null);
  const { version, title, pitch, minutes, crawl } = $derived(draft.value ?? adventure);
  const cover = $derived({ version, title, pitch, minutes, crawl });
  const at = $derived(saving(cover, (change) => (draft.value = { ...cover, ...change })));
  let sending = $state(false);
  const stale = $derived(version !== adventure.version && !sending);

  async function save(over = version): Promise<boolean> {
    if (!draft.value) return true;
    sending = true;
    const written = { ...cover, title: title.trim() || adventure.title, version: over };
    const done = await context.send({ type: 'write-adventure', adventure: id, ...written });
    if (done) draft.discard();
    sending = false;
    return done;
  }

  /** Closing saves, unless that needs the MC's word. */
  function close(): void {
    if (!stale) void save();
    onclose();
  }

  async function remove(): Promise<void> {
    const [name, then] = [adventure.title, ondeleted];
    if (!(await context.send({ type: 'delete-adventure', adventure: id }))) return;
    notices.show(`“${name}” is in the bin. You can bring it back.`, 'good');
    then();
  }
</script>

<Dialog title="About this adventure" icon="edit" onclose={close}>
  {#if stale}
    <div class="panel stack tight mixed" role="alert">
      <b>This was changed in another tab or on another device.</b>
      <p class="prose muted">
        The other version: <b>{adventure.title}.</b>
        {adventure.pitch}
        {adventure.crawl}
      </p>
      <div class="wrap tight">
        <button onclick={() => save(adventure.version)}>Keep mine</button>
        <button onclick={() => draft.discard()}>Drop mine</button>
      </div>
    </div>
  {/if}
  <Form
    fields={[
      ask.text('The adventure’s title', at('title'), { most: 2 * limits.name }),
      ask.text('Describe it in a line', at('pitch'), { most: limits.line }),
      ask.text('An opening crawl, if you want one', at('crawl'), { most: limits.passage, long: true }),
      ask.number('Minutes to play', at('minutes'), 600, 5),
    ]}
  />
  <div class="grid" style:--cell="12rem">
    <button onclick={async () => (await save()) && downloadAdventure(live.api, adventure)}>
      <Icon name="download" />Download as a pack
    </button>
    <button class="danger" onclick={remove}><Icon name="delete" />Delete the adventure</button>
  </div>
  {#snippet actions()}<button class="primary" onclick={close}>Done</button>{/snippet}
</Dialog>
