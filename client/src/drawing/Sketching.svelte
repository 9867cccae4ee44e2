<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
  import type { Spot } from '@cantina/shared/table/pictures/sheet.ts';
  import Portrait from '../art/Portrait.svelte';
  import type { Gestures } from '../map/gestures.svelte.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useInSight } from '../table/scene/in-sight.ts';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import Easel from './Easel.svelte';
  import { finger } from './finger.ts';
  import Pens from './Pens.svelte';
  import Sheet from './Sheet.svelte';
  import { faceSize, Sketcher } from './sketcher.svelte.ts';

  const { sheet, gestures, onclose }: { sheet: string; gestures: Gestures; onclose: () => void } = $props();
  const [context, inSight] = [useTable(), useInSight()];
  const { table } = $derived(context.view);
  // svelte-ignore state_referenced_locally
  const own = new Sketcher(context, sheet, gestures, (face) => inSight().some(({ id }) => id === face));
  const placed = $derived(table.faces[sheet] ?? {});
  let paper: SVGSVGElement | undefined;
  let wiping = $state(false);

  function hands(svg: SVGSVGElement): ReturnType<Attachment> {
    paper = svg;
    return finger((at) => own.press(at))(svg);
  }

  /** The first free place along the bottom, and then in the row above. */
  function freePlace(): Spot {
    const { width = 0, height = 0 } = paper?.viewBox.baseVal ?? {};
    const step = faceSize + 20;
    for (let y = height - step / 2; y > 0; y -= step)
      for (let x = step / 2; x < width - step / 3; x += step)
        if (Object.values(placed).every((at) => Math.hypot(at.x - x, at.y - y) > faceSize)) return { x, y };
    return { x: Math.round(width / 2), y: Math.round(height / 2) };
  }

  function toggle(face: string): void {
    own.tool = 'pen';
    void own.place(face, face in placed ? null : freePlace());
  }
</script>

{#snippet tool(name: 'eraser' | 'pointer', icon: string, label: string)}
  <IconButton
    class=""
    {icon}
    {label}
    aria-pressed={own.tool === name}
    onclick={() => (own.tool = own.tool === name ? 'pen' : name)}
  />
{/snippet}

<Easel title="Sketch together" {onclose}>
  <Sheet {sheet} label="The shared sheet" {gestures} {own} {hands} />
  {#snippet tools()}
    <Pens pen={own.pen} idle={own.tool !== 'pen'} onpick={(pen) => Object.assign(own, { pen, tool: 'pen' })}>
      {@render tool('pointer', 'ping', 'Point')}
      {@render tool('eraser', 'eraser', 'Eraser')}
      <IconButton
        class=""
        icon="undo"
        label="Undo my last line"
        disabled={!own.latest}
        onclick={() => own.latest && own.erase([own.latest.id])}
      />
      {#if context.isMc}
        <IconButton class="" icon="delete" label="Wipe it clean" onclick={() => (wiping = true)} />
      {/if}
    </Pens>
    {#if inSight().length > 0}
      <div class="row tight faces" role="group" aria-label="Faces to drag about">
        {#each inSight() as thing (thing.id)}
          <button
            class="square"
            aria-label={thing.name}
            title={thing.name}
            aria-pressed={thing.id in placed}
            onclick={() => toggle(thing.id)}
          >
            <Portrait look={lookFor(table, thing)} size={38} />
          </button>
        {/each}
      </div>
    {/if}
    {#if context.isMc}
      <Toggle
        label="Everyone may sketch"
        on={table.settings.sketching}
        onchange={(sketching) => context.send({ type: 'settings', sketching })}
      />
    {/if}
  {/snippet}
</Easel>

{#if wiping}
  <Confirm
    title="Wipe it clean?"
    yes="Wipe it"
    onyes={() => context.send({ type: 'wipe-sheet', sheet })}
    onclose={() => (wiping = false)}
  >
    <p>Everyone’s lines and faces come off. The replay still shows them.</p>
  </Confirm>
{/if}

<style>
  .faces {
    flex: none;
    overflow-x: auto;
  }
  .faces button {
    width: 48px;
    height: 48px;
  }
  @media (orientation: landscape) {
    .faces {
      flex-wrap: wrap;
    }
  }
</style>
