<script lang="ts">
  import { mapOffers } from '@cantina/shared/map/drawing.ts';
  import { mapLimits } from '@cantina/shared/map/limits.ts';
  import { type Board, type MapState } from '@cantina/shared/map/map.ts';
  import PhotoButton from '../drawing/PhotoButton.svelte';
  import { upload } from '../drawing/upload.ts';
  import Answers from '../table/actions/Answers.svelte';
  import Picture from '../art/Picture.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import type { Pen } from './pen.svelte.ts';

  const { map, pen, onclose }: { map: MapState; pen: Pen; onclose: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const { width, depth, picture } = $derived(map.board);
  const set = (change: Partial<Board>): Promise<boolean> => context.send({ type: 'set-board', ...change });
  const shortcuts = ['draw-terrain', 'place-object', 'clear-map'];
</script>

<Dialog title="Map settings" icon="map" {onclose}>
  <Stepper
    label="Inches wide"
    value={width}
    min={6}
    max={mapLimits.side}
    onchange={(width) => set({ width })}
  />
  <Stepper
    label="Inches deep"
    value={depth}
    min={6}
    max={mapLimits.side}
    onchange={(depth) => set({ depth })}
  />
  <h3>A picture under the map</h3>
  {#each Object.entries(context.view.table.pictures) as [hash, name] (hash)}
    {const used = $derived(picture?.hash === hash)}
    <Choice
      label={name}
      detail={used ? 'Tap to take it away' : 'Tap to lay it on the table'}
      pressed={used}
      onclick={() => set({ picture: used ? null : { hash, width } })}
    >
      <Picture {hash} />
    </Choice>
  {/each}
  {#if picture}
    <Stepper
      label="Inches across the picture"
      value={picture.width}
      min={1}
      max={4 * mapLimits.side}
      onchange={(width) => picture && set({ picture: { ...picture, width } })}
    />
  {/if}
  <PhotoButton label="Add a picture" onphoto={(photo, name) => upload(live.api, true, photo, name)} />
  <h3>Terrain and objects</h3>
  <div class="wrap tight">
    {#each [...Object.values(map.terrain), ...Object.values(map.objects)] as { id, name } (id)}
      <button onclick={() => (pen.editing = id)}>{name}</button>
    {/each}
  </div>
  <Answers
    offers={mapOffers(map).filter(({ intent }) => shortcuts.includes(intent?.type ?? ''))}
    spoken={false}
  />
</Dialog>
