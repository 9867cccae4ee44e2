<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Clip } from '@cantina/shared/film/clip.ts';
  import { stingOf, tumbleMs, verdicts, type Sting } from '../sound/cues.ts';
  import { Speaker } from '../sound/speaker.ts';
  import { backdropOf } from '../stage/space.ts';
  import type { Projector } from './projector.svelte.ts';
  import { theme } from './score.ts';

  /** `space` is the backdrop that stands in for it in this game. */
  const { projector, volume, space }: { projector: Projector; volume: number; space: string } = $props();
  // Without Web Audio it is a silent film.
  const speaker = 'AudioContext' in globalThis ? new Speaker() : undefined;
  onDestroy(() => speaker?.close());

  const still = $derived(projector.take?.clips.find((clip) => clip.kind === 'stage')?.still);
  const fighting = $derived(
    projector.take?.clips.some((clip) => clip.kind === 'stage' && clip.shot?.line.beat?.kind === 'strike') ??
      false,
  );
  const tempted = $derived(projector.clip?.kind === 'stage' && projector.clip.mood === 'tempted');

  function stingFor(clip: Clip): Sting | undefined {
    if (clip.kind === 'hard-move') return 'hard-move';
    if (clip.kind === 'medal') return 'treasure';
    const line = clip.kind === 'stage' ? clip.shot?.line : undefined;
    return line?.beat && stingOf(line.beat);
  }

  $effect(() => {
    if (speaker) speaker.volume = volume;
  });
  $effect(() => {
    if (projector.paused || projector.over) speaker?.surround(undefined);
    else if (still)
      speaker?.surround({ backdrop: backdropOf(still.scene, space), mood: still.scene?.mood, fighting });
    else speaker?.loop([theme]);
  });
  $effect(() => {
    if (tempted) speaker?.play('temptation');
  });
  $effect(() => {
    const { clip } = projector;
    const sting = clip && stingFor(clip);
    if (sting) speaker?.play(sting);
    const line = clip?.kind === 'stage' ? clip.shot?.line : undefined;
    if (!line?.dice) return undefined;
    speaker?.play('dice');
    const { tone } = line;
    const timer = setTimeout(
      () => tone && !untrack(() => projector.paused) && speaker?.play(verdicts[tone]),
      tumbleMs,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclickcapture={() => speaker?.wake()} />
