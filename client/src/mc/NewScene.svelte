<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { inWords } from '@cantina/shared/engine/words.ts';
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import { savedForLater } from '@cantina/shared/table/adventure.ts';
  import { withoutDeleted } from '@cantina/shared/table/adventures/playable.ts';
  import { freshId } from '../campaign/editor/scenes.ts';
  import { spaceIn } from '../stage/space.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import FireOrSave from './FireOrSave.svelte';
  import Scenery from './Scenery.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const { pictures } = $derived(context.view.table);
  const draft = useDraft('scene', {
    title: '',
    text: '',
    backdrop: spaceIn(context.screens.theme),
    crawl: false,
  });
  const scene = $derived(draft.value);
  // A draft of its own, because a draft keeps its shape from one release to the next.
  const air = useDraft<Mood>('scene-mood', {});
  const mood = $derived(Object.keys(air.value).length > 0 ? withoutDeleted(pictures, air.value) : undefined);

  function dress(backdrop: string, next: Mood = {}): void {
    scene.backdrop = backdrop;
    air.value = next;
  }

  function discard(): void {
    draft.discard();
    air.discard();
  }

  const title = $derived(scene.title.trim() || (mood?.picture ? 'Somewhere new' : inWords(scene.backdrop)));
  // One id for as long as this is open, so that a second tap cannot save it twice.
  const id = freshId();

  async function keep(): Promise<boolean> {
    const [adventure, { backdrop, text: read }] = [savedForLater, scene];
    const shelved =
      adventure in context.view.table.adventures ||
      (await context.send({ type: 'write-adventure', adventure, title: 'Saved for later' }));
    return (
      shelved && context.send({ type: 'write-scene', adventure, scene: id, title, backdrop, mood, read })
    );
  }
</script>

<Dialog title="Set a scene" icon="scene" wide {onclose}>
  <Scenery backdrop={scene.backdrop} {mood} onchange={dress} />
  <label class="label">
    Title<input bind:value={scene.title} maxlength={2 * limits.name} placeholder={title} />
  </label>
  <label class="label">
    Words to read out. Rolls wait until you are done<textarea
      bind:value={scene.text}
      rows="3"
      maxlength={limits.passage}></textarea>
  </label>
  <Toggle label="Show it as an opening crawl" on={scene.crawl} onchange={(on) => (scene.crawl = on)} />
  {#snippet actions()}<FireOrSave
      label="Show it now"
      name={title}
      intent={{ type: 'set-scene', ...scene, title, mood }}
      keep={scene.crawl ? undefined : keep}
      draft={{ discard }}
      {onclose}
    />{/snippet}
</Dialog>
