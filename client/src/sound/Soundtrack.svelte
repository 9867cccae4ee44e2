<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import { standstill } from '@cantina/shared/table/state.ts';
  import { backdropOf, spaceIn } from '../stage/space.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import { statusOf } from '../table/status.ts';
  import { preferences } from '../ui/preferences.svelte.ts';
  import { buzz, stingOf, tumbleMs, verdicts, type Cue } from './cues.ts';
  import type { Speaker } from './speaker.ts';
  import { volumeAt } from './volume.ts';

  /** What this device plays and buzzes for a table. Every sound repeats something on the screen. */
  const [context, show] = [useTable(), useShow()];
  const { overview } = context.screens;
  const scuffleMs = 30_000;

  let speaker = $state.raw<Speaker>();
  const volume = $derived(volumeAt(context));
  const on = $derived(volume > 0);
  const yours = $derived(context.viewer.role === 'player' && statusOf(context).yours === true);
  const halted = $derived(standstill(context.view.table) !== undefined);
  /** In a game without turns, a blow keeps the drums going for a while in its scene. */
  let blow = $state.raw<{ scene: string | undefined }>();
  const fighting = $derived(
    show.still.marks.some(({ icon }) => icon === 'battle') ||
      (overview.goes
        ? overview.goes(context.view.game).length > 0
        : blow !== undefined && blow.scene === show.still.scene?.id),
  );
  const backdrop = $derived(backdropOf(show.still.scene, spaceIn(context.screens.theme)));

  function cue(name: Cue, felt: boolean): void {
    speaker?.play(name);
    if (felt && preferences.vibration && context.live) buzz(name);
  }

  function arrive(line: Line): void {
    // The room may hear the MC's device, and must not learn from it that someone is being tempted in secret.
    const quiet = line.secret === true && context.isMc;
    if (line.takeover) cue('hard-move', true);
    else if (line.chapter?.kind === 'temptation' && !quiet) cue('temptation', true);
    else if (line.chat && line.chat.seat !== context.viewer.seat) cue('chat', line.secret === true);
    else if (line.icon === 'remember' && !line.secret) cue('chat', false);
    else if (line.icon === 'pause') cue('your-turn', context.isMc);
  }

  function play({ beat, dice, tone, who, secret }: Line): void {
    const sting = beat && !secret ? stingOf(beat) : undefined;
    if (sting) speaker?.play(sting);
    if (sting && beat?.kind === 'strike') blow = { scene: show.still.scene?.id };
    else if (sting === 'victory' || sting === 'finale' || sting === 'undo') blow = undefined;
    if (!dice) return;
    cue('dice', context.owns(who ?? ''));
    if (tone) setTimeout(() => cue(verdicts[tone], false), tumbleMs);
  }

  $effect(() => {
    if (!on) return undefined;
    // Without Web Audio, or without the script, the table is silent and loses nothing.
    const opening = import('./speaker.ts')
      .then(({ Speaker }) => (speaker = new Speaker()))
      .catch(() => undefined);
    return () =>
      void opening.then((opened) => {
        if (speaker === opened) speaker = undefined;
        opened?.close();
      });
  });
  $effect(() => {
    if (speaker) speaker.volume = volume;
  });
  $effect(() => speaker?.surround(halted ? undefined : { backdrop, mood: show.still.scene?.mood, fighting }));
  $effect(() => {
    if (!blow) return undefined;
    const timer = setTimeout(() => (blow = undefined), scuffleMs);
    return () => clearTimeout(timer);
  });
  $effect(() => show.onShot(({ line }) => play(line)));
  $effect(() => {
    const { fresh } = context.source;
    untrack(() => fresh.flatMap(({ lines }) => lines).forEach(arrive));
  });
  $effect(() => {
    if (yours) untrack(() => cue('your-turn', true));
  });
</script>

<svelte:window onclickcapture={() => speaker?.wake()} />
