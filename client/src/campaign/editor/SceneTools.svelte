<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { sceneWritten } from '@cantina/shared/table/adventures/copy.ts';
  import type { OwnScene } from '@cantina/shared/table/adventures/state.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import type { Editing } from './editing.svelte.ts';
  import { freshId, tidied, titleOf } from './scenes.ts';

  const { editing, scene }: { editing: Editing; scene: OwnScene } = $props();
  const context = useTable();
  const at = $derived(editing.scenes.findIndex(({ id }) => id === scene.id));
  const { adventures } = $derived(context.view.table);
  const targets = $derived(
    Object.values(adventures)
      .reverse()
      .map(({ id, title }) => [id, id === editing.id ? 'This adventure' : title] as const),
  );

  async function move(to: number): Promise<void> {
    const { id } = scene;
    if (await editing.save(id))
      await context.send({ type: 'move-scene', adventure: editing.id, scene: id, to });
  }

  /** It is saved first, so that the bin has its latest words. */
  async function remove(): Promise<void> {
    const [{ id }, title] = [scene, titleOf(scene)];
    if (
      (await editing.save(id)) &&
      (await context.send({ type: 'delete-scene', adventure: editing.id, scene: id }))
    )
      notices.show(`“${title}” is in the bin. You can bring it back.`, 'good');
  }

  async function copy(to: Id): Promise<void> {
    if (!to) return;
    const twin = { ...tidied(scene), id: freshId(), ...(to !== editing.id && { ways: undefined }) };
    if (await context.send({ ...sceneWritten(to, twin), after: scene.id }))
      notices.show(`“${adventures[to]?.title}” has a copy of it.`, 'good');
  }
</script>

{#if !editing.isEmpty(scene.id)}
  <div class="row tight" role="group" aria-label="This scene">
    <button class="grow tile" disabled={at === 0} onclick={() => move(at - 1)}>
      <Icon name="back" />Earlier
    </button>
    <button class="grow tile" disabled={at === editing.scenes.length - 1} onclick={() => move(at + 1)}>
      <Icon name="next" />Later
    </button>
    <button class="grow tile bad" onclick={remove}><Icon name="delete" />Delete scene</button>
  </div>
  <Select
    label="Copy this scene to"
    options={[['', 'Pick an adventure…'], ...targets]}
    value=""
    onpick={copy}
  />
{/if}
