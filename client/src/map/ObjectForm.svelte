<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { sizes } from '@cantina/shared/map/limits.ts';
  import { sizeNames, type LooseObject } from '@cantina/shared/map/map.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Inches from './Inches.svelte';

  const { object, onclose }: { object: LooseObject; onclose: () => void } = $props();
  const context = useTable();
  const draft = $state(untrack(() => ({ name: object.name, size: object.size, at: { ...object.at } })));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await context.send({ type: 'place-object', object: object.id, ...$state.snapshot(draft) })) onclose();
  }
</script>

<Dialog title={object.name} icon="map" {onclose}>
  <form class="stack" onsubmit={save}>
    <label class="label">Name<input bind:value={draft.name} required maxlength={limits.name} /></label>
    <Chips
      legend="Size. A person is medium"
      options={sizes.map((value) => ({ value, label: sizeNames[value] }))}
      picked={[draft.size]}
      onpick={(size) => (draft.size = size)}
    />
    <div class="row">
      <Inches label="From the left" bind:value={draft.at.x} />
      <Inches label="From the top" bind:value={draft.at.y} />
    </div>
    <div class="row">
      <button
        type="button"
        class="danger"
        onclick={() => context.send({ type: 'remove-object', object: object.id })}
      >
        Remove
      </button>
      <button class="primary grow">Save</button>
    </div>
  </form>
</Dialog>
