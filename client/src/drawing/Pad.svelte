<script lang="ts">
  import { sheetSide, type Ink, type Pen, type Spot } from '@cantina/shared/table/pictures/sheet.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt, notices } from '../ui/notices.svelte.ts';
  import { blankCanvas, encoded } from './canvas.ts';
  import Easel from './Easel.svelte';
  import { finger, type Touch } from './finger.ts';
  import { outlineOf, paints } from './ink.ts';
  import Line from './Line.svelte';
  import Naming from './Naming.svelte';
  import Pens from './Pens.svelte';

  /** A drawing of one's own, which nobody sees until it is sent. */
  const { onclose, onsent }: { onclose: () => void; onsent: (picture: string) => void } = $props();
  // Starting again is a step like any other, so that Undo brings the drawing back.
  const draft = useDraft<(Ink | 'wipe')[]>('drawing', []);
  const strokes = $derived(
    draft.value.slice(draft.value.lastIndexOf('wipe') + 1).filter((step) => step !== 'wipe'),
  );
  let pen = $state.raw<Pen>({ colour: 'black', nib: 'medium' });
  let erasing = $state(false);
  let wet = $state.raw<Ink>();
  let finished = $state.raw<Blob>();

  function press({ x, y }: Spot): Touch {
    let ink: Ink = (wet = { ...(erasing ? { colour: 'white', nib: 'thick' } : pen), points: [x, y] });
    return {
      move: (to) => (wet = ink = { ...ink, points: [...ink.points, to.x, to.y] }),
      lift() {
        draft.value.push(ink);
        wet = undefined;
      },
    };
  }

  async function finish(): Promise<void> {
    if (strokes.every(({ colour }) => colour === 'white')) return notices.show('Draw something first.');
    // A hair of bare paper all round, so that a line which runs off the edge is not taken for a table top.
    const margin = 6;
    const paper = blankCanvas(sheetSide + 2 * margin, sheetSide + 2 * margin);
    paper.fillStyle = paints.white;
    paper.fillRect(0, 0, paper.canvas.width, paper.canvas.height);
    paper.translate(margin, margin);
    paper.rect(0, 0, sheetSide, sheetSide);
    paper.clip();
    for (const ink of strokes) {
      paper.fillStyle = paints[ink.colour];
      paper.fill(new Path2D(outlineOf(ink)));
    }
    finished = await encoded(paper.canvas, 'image/png');
  }

  function sent(picture: string): void {
    draft.discard();
    onsent(picture);
  }
</script>

<Easel title="Draw" {onclose}>
  <svg viewBox="0 0 {sheetSide} {sheetSide}" role="img" aria-label="Your paper" {@attach finger(press)}>
    <svg width={sheetSide} height={sheetSide}>
      <rect width={sheetSide} height={sheetSide} fill={paints.white} />
      {#each strokes as ink (ink)}<Line {ink} />{/each}
      {#if wet}<Line ink={wet} />{/if}
    </svg>
  </svg>
  {#snippet action()}<button class="primary" onclick={() => attempt(finish)}>Done</button>{/snippet}
  {#snippet tools()}
    <Pens {pen} idle={erasing} onpick={(picked) => ([pen, erasing] = [picked, false])}>
      <IconButton
        class=""
        icon="eraser"
        label="Eraser"
        aria-pressed={erasing}
        onclick={() => (erasing = !erasing)}
      />
      <IconButton
        class=""
        icon="undo"
        label="Undo"
        disabled={draft.value.length === 0}
        onclick={() => draft.value.pop()}
      />
      <IconButton
        class=""
        icon="delete"
        label="Start again"
        disabled={strokes.length === 0}
        onclick={() => draft.value.push('wipe')}
      />
    </Pens>
  {/snippet}
</Easel>

{#if finished}<Naming picture={finished} onsent={sent} onclose={() => (finished = undefined)} />{/if}

<style>
  [role='img'] {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: crosshair;
  }
</style>
