<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import { shotsOf, type Shot } from '@cantina/shared/story/stage/shots.ts';
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import { usePictures } from '../art/pictures.ts';
  import Stage from '../stage/Stage.svelte';
  import Frame, { frame } from './Frame.svelte';

  const { panel, space }: { panel: Panel; space: string | undefined } = $props();
  const urlOf = usePictures();
  /** The beats that make a good still, the best first. For any other, the stage is drawn as it was left. */
  const striking: readonly Beat['kind'][] = [
    'give-in',
    'resist',
    'entrance',
    'treasure',
    'hand',
    'befriend',
    'strike',
    'fall',
    'flee',
    'jump',
    'open',
    'tempt',
    'help',
  ];
  const shot = $derived.by((): Shot | undefined => {
    const { entry: id, before, after, lines, kind } = panel;
    const shots = kind === 'scene' ? [] : shotsOf(before, after, [{ id, at: 0, lines }]);
    return striking.map((wanted) => shots.findLast(({ line }) => line.beat?.kind === wanted)).find(Boolean);
  });
  const drawing = $derived(panel.picture && urlOf(panel.picture));
</script>

<Frame>
  {#if drawing}
    <svg {...frame}><image href={drawing} {...frame} /></svg>
  {:else}
    <Stage still={{ ...(shot?.to ?? panel.after), go: panel.who ?? null }} {shot} {space} {...frame} />
  {/if}
</Frame>

<style>
  svg {
    background: #fff;
  }
</style>
