<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { faultsIn } from '@cantina/shared/story/storyteller/faults.ts';
  import type { AdventureScene } from '@cantina/shared/table/adventure.ts';
  import { spaceIn } from '../../stage/space.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Bin from '../Bin.svelte';
  import CoverDialog from './CoverDialog.svelte';
  import { Editing } from './editing.svelte.ts';
  import PhonePreview from './PhonePreview.svelte';
  import SceneForm from './SceneForm.svelte';
  import SceneRow from './SceneRow.svelte';
  import SceneTools from './SceneTools.svelte';
  import Stale from './Stale.svelte';

  interface Props {
    id: Id;
    /** The scene to open at. */
    at?: Id | undefined;
    onplay: (adventure: Id, scene: Id) => void;
    onclose: () => void;
  }

  const { id, at, onplay, onclose }: Props = $props();
  const context = useTable();
  const editing = untrack(() => new Editing(context, id));
  const { adventure, scenes } = $derived(editing);
  const usual = spaceIn(context.screens.theme);
  const unsaved = editing.scenes.find((each) => editing.isUnsaved(each.id));
  let picked = $state(untrack(() => at) ?? unsaved?.id ?? editing.scenes[0]?.id ?? editing.add(usual));
  const scene = $derived(scenes.find((each) => each.id === picked) ?? scenes[0]);
  const playing = $derived.by(() => {
    const source = context.view.story.scene?.source;
    return source?.adventure === id ? source.scene : undefined;
  });
  const faults = $derived(
    faultsIn({ scenes }, Object.values(context.view.table.adventures)).filter(
      ({ path, message }, at, all) =>
        scenes[Number(path[1])] === scene && all.findIndex((each) => each.message === message) === at,
    ),
  );
  let covering = $state(false);

  /** Leaving a scene saves it. A stale one waits for the MC to settle it. */
  function leave(): void {
    if (scene && editing.isUnsaved(scene.id) && !editing.isStale(scene.id)) void editing.save(scene.id);
  }

  function pick(next: Id): void {
    if (next !== scene?.id) leave();
    picked = next;
  }

  function add(): void {
    leave();
    picked = editing.add(usual);
  }

  /** Under many lines of cards, the scene that was tapped would be out of sight. */
  function reveal(sheet: HTMLElement): void {
    if (sheet.getBoundingClientRect().top > innerHeight * 0.7) sheet.scrollIntoView({ block: 'start' });
  }

  function close(): void {
    leave();
    onclose();
  }

  async function save({ id }: AdventureScene): Promise<boolean> {
    if (editing.isEmpty(id)) notices.show('Give the scene a title first.');
    return !editing.isEmpty(id) && editing.save(id);
  }

  async function play(wanted: AdventureScene): Promise<void> {
    if (await save(wanted)) onplay(editing.id, wanted.id);
  }
</script>

<Modal label={adventure?.title ?? 'An adventure'} look="full" onclose={close}>
  <div class="row top">
    <IconButton icon="back" label="Close the adventure" onclick={close} />
    <h2 class="grow clip">{adventure?.title}</h2>
    {#if adventure}<button class="quiet" onclick={() => [leave(), (covering = true)]}>
        <Icon name="edit" />Title and more
      </button>{/if}
  </div>
  <div class="body">
    {#if !adventure}
      <div class="stack">
        <p class="panel mixed" role="alert">
          This adventure was deleted in another tab or on another device.
        </p>
        <Bin />
      </div>
    {:else}
      <SceneRow {editing} picked={scene?.id} {playing} onpick={pick} onadd={add} />
      {#if scene}
        {#key scene.id}
          <div class="sheet" {@attach reveal}>
            <div class="stack">
              {#if editing.isStale(scene.id)}<Stale
                  {editing}
                  {scene}
                  onsettled={(next) => (picked = next)}
                />{/if}
              <SceneForm {scene} {scenes} onchange={(change) => editing.change(scene.id, change)} />
            </div>
            <div class="stack beside">
              <PhonePreview {scene} />
              {#each faults as { message } (message)}<p class="panel mixed">{message}</p>{/each}
              <SceneTools {editing} {scene} />
              <Bin from={id} onrestored={pick} />
            </div>
          </div>
        {/key}
      {:else}
        <div class="stack"><Bin from={id} onrestored={pick} /></div>
      {/if}
    {/if}
  </div>
  {#if adventure && scene}
    <div class="row foot">
      {#if editing.isUnsaved(scene.id)}
        <button onclick={() => save(scene)}>Save</button>
      {:else}
        <span class="row tight toned good saved" role="status"><Icon name="allow" />Saved in secret</span>
      {/if}
      {#if scene.id === playing}
        <button class="primary" onclick={close}>Back to the game</button>
      {:else}
        <button class="primary" onclick={() => play(scene)}><Icon name="play" />Play this scene</button>
      {/if}
    </div>
  {/if}
</Modal>

{#if covering && adventure}<CoverDialog
    {adventure}
    ondeleted={onclose}
    onclose={() => (covering = false)}
  />{/if}

<style>
  .top {
    flex: none;
    gap: 2px;
    padding: 4px 6px;
    border-bottom: 1px solid var(--line);
  }
  .body {
    position: relative;
    flex: 1;
    overflow-y: auto;
    background: var(--page);
  }
  .body > div {
    max-width: 66rem;
    margin: 0 auto;
    padding: 12px 12px 20px;
  }
  .sheet {
    display: grid;
    align-items: start;
    gap: 20px 28px;
  }
  @media (min-width: 48rem) {
    .sheet {
      grid-template-columns: 1fr 21rem;
    }
    .beside {
      position: sticky;
      top: 12px;
    }
  }
  .foot {
    flex: none;
    justify-content: end;
    padding: 8px max(12px, 50% - 32.25rem) max(8px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  .saved {
    padding-right: 6px;
    font-size: 0.875rem;
  }
</style>
