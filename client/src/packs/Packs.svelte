<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { tooLarge } from '@cantina/shared/packs/parse.ts';
  import { problemText } from '@cantina/shared/packs/problems.ts';
  import { decodePack, readPack, type Reading } from '@cantina/shared/packs/read.ts';
  import type { Pack } from '@cantina/shared/table/packs.ts';
  import { addAdventureFile, isAdventureFile } from '../campaign/adventure-file.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { casualId } from '../ui/random.ts';
  import AskToReplace from './AskToReplace.svelte';
  import AskToUpdate from './AskToUpdate.svelte';
  import { Draft, draftOf, resumed } from './draft.svelte.ts';
  import Drafts from './Drafts.svelte';
  import Earlier from './Earlier.svelte';
  import PackCard from './PackCard.svelte';
  import { SavedDrafts, type SavedDraft } from './saved-drafts.svelte.ts';
  import { Shelf } from './shelf.svelte.ts';
  import Workshop from './Workshop.svelte';

  const [context, live] = [useTable(), useLive()];
  const shelf = new Shelf();
  const { rules } = shelf;
  const drafts = new SavedDrafts(rules.id);
  let draft = $state.raw<Draft>();
  let problems = $state.raw<readonly string[]>([]);

  function open(saved: SavedDraft): void {
    problems = [];
    shelf.asking = undefined;
    draft = new Draft(rules, drafts, resumed(rules, saved, shelf.find(saved.base?.id)));
  }

  function edit(pack: Pack): void {
    const key = `${live.held.table}.${pack.id}`;
    open(drafts.find(key) ?? { ...draftOf(rules, pack), key, id: pack.id, base: pack });
  }

  function addDraft(done: Draft, text: string): void {
    const { pack } = shelf.read(text);
    const { base } = done.saved;
    const ondone = (): void => {
      done.finish();
      draft = undefined;
    };
    if (pack) shelf.offer({ pack, file: new Blob([text]), replaces: base, from: base && 'edit', ondone });
  }

  async function packIn(file: Blob, read: (text: string) => Reading): Promise<Pack | undefined> {
    problems = file.size > limits.packBytes ? [tooLarge] : [];
    if (problems.length > 0) return undefined;
    const reading = read(
      decodePack(new Uint8Array(await file.arrayBuffer()), (encoding) => new TextDecoder(encoding)),
    );
    problems = reading.problems?.map(problemText) ?? [];
    return reading.pack;
  }

  async function addFile(file: File): Promise<void> {
    if (await isAdventureFile(file)) return void (problems = await addAdventureFile(live.api, file));
    const pack = await packIn(file, (text) => shelf.read(text));
    if (pack) shelf.offer({ pack, file });
  }

  async function openFile(file: File): Promise<void> {
    if (await isAdventureFile(file))
      return void (problems = [
        'It is an adventure. Tap “Add a pack from a file”, and then edit it on the Adventures tab.',
      ]);
    const pack = await packIn(file, (text) => readPack(text, [rules]));
    if (pack) open(draftOf(rules, pack));
  }

  async function remove({ id, name }: Pack): Promise<void> {
    if (await context.send({ type: 'remove-pack', pack: id }))
      notices.show(
        `“${name}” is off the table. Characters keep what they took, and you can bring it back.`,
        'good',
      );
  }
</script>

<div class="stack shelf">
  {#if problems.length > 0}
    <div class="panel stack tight bad" role="alert">
      <b>That file cannot be used yet, and nothing has changed.</b>
      <ul class="stack tight">
        {#each problems as problem, index (index)}<li>{problem}</li>{/each}
      </ul>
    </div>
  {/if}
  <Choice
    label="Make your own"
    detail="New heroes, moves, gear or foes for this game"
    icon="edit"
    onclick={() => open({ key: casualId(), name: '', pages: [] })}
  />
  <div class="wrap tight files">
    <FileButton label="Add a pack from a file" onfile={addFile} />
    <FileButton label="Open a file in the form" icon="edit" onfile={openFile} />
  </div>
  <Drafts {drafts} onopen={open} />
  <h3>On this table</h3>
  {#each shelf.packs as pack (pack.id)}
    <PackCard {shelf} {pack} onedit={() => edit(pack)} onremove={() => remove(pack)} />
  {:else}
    <p class="muted">No packs yet. Make one, or add one that a friend has sent.</p>
  {/each}
  <Earlier {shelf} />
</div>

{#if draft}
  {const editing = $derived(draft)}
  <Workshop draft={editing} onadd={(text) => addDraft(editing, text)} onclose={() => (draft = undefined)} />
{/if}
{#if shelf.asking}
  {const old = $derived(shelf.inTheWayOf(shelf.asking))}
  {#if old}<AskToReplace
      {shelf}
      arrival={shelf.asking}
      {old}
    />{:else if shelf.outdatedBy(shelf.asking.pack).length > 0}<AskToUpdate
      {shelf}
      arrival={shelf.asking}
    />{/if}
{/if}

<style>
  .shelf {
    width: min(46rem, 100%);
    margin: 0 auto;
  }
  .files > :global(button) {
    flex: 1 1 auto;
  }
</style>
