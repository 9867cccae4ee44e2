<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import Soundtrack from '../../sound/Soundtrack.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useShow } from './show.svelte.ts';
  import Sum from '../../art/Sum.svelte';

  const [context, show] = [useTable(), useShow()];
  const trayMs = 4000;

  let spoken = $state.raw<{ id: string; text: string }[]>([]);
  let tray = $state.raw<Line>();
  const red = $derived(!context.view.table.paused && context.waiting.some(({ temptation }) => temptation));

  function isAboutThing(line: Line | undefined): boolean {
    return ['treasure', 'hand', 'part-with'].includes(line?.beat?.kind ?? '');
  }

  /** Something came into or left the hands of this seat's hero. */
  function inOwnHands({ beat, tone }: Line): boolean {
    const hands = beat?.kind === 'hand' ? beat.whom : beat && 'who' in beat ? beat.who : undefined;
    return tone !== undefined && context.owns(hands ?? '');
  }

  function stage(line: Line, ownTap: boolean): void {
    if (line.beat?.kind === 'undo' && isAboutThing(tray)) tray = undefined;
    if (isAboutThing(line)) {
      if (context.live && !ownTap && inOwnHands(line)) tray = line;
      return;
    }
    const own = context.live !== undefined && line.who !== undefined && context.owns(line.who);
    // On a phone, a warning or a whisper may fall below the screen or on another tab.
    if (
      context.live &&
      !context.isMc &&
      !line.dice &&
      !own &&
      !line.said &&
      line.tone === 'mixed' &&
      !context.arena?.showsDice
    )
      tray = line;
    if (line.secret && line.chat && line.chat.seat !== context.viewer.seat && !context.isMc)
      tray = { text: 'A whisper has come for you. Look under Story.' };
  }

  $effect(() => show.onShot(({ line }) => line.dice && !context.arena?.showsDice && (tray = line)));
  $effect(() => {
    const { fresh } = context.source;
    untrack(() => {
      tray = context.live ? tray : undefined;
      for (const { lines, actor } of fresh)
        for (const line of lines) stage(line, actor === context.viewer.seat);
      // A screen reader is heard by the room, so it says only that a whisper has come.
      const words = ({ text, secret }: Line): string => (secret ? 'Something secret is in the story.' : text);
      spoken = fresh.map(({ id, lines }) => ({ id, text: [...new Set(lines.map(words))].join(' ') }));
    });
  });
  $effect(() => {
    if (!tray) return undefined;
    const timer = setTimeout(() => (tray = undefined), tray.dice || isAboutThing(tray) ? trayMs : 2 * trayMs);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    document.body.classList.toggle('red-room', red);
    return () => document.body.classList.remove('red-room');
  });
</script>

<Soundtrack />
<div class="unseen" role="log" aria-label="Announcements">
  {#each spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<!-- A stage shows the dice and the words itself, but never a whisper. -->
{#if tray && !(tray.dice ? show.diceInSight : tray.tone && show.inSight)}
  {#key tray}
    <div class={['tray panel', tray.tone]} aria-hidden="true">
      {#if tray.dice}<Sum dice={tray.dice} tone={tray.tone} size={34} beside tumble />{:else}<b>
          {tray.text}
        </b>{/if}
    </div>
  {/key}
{/if}

<style>
  .unseen {
    top: 0;
  }
  .tray {
    position: fixed;
    z-index: 10;
    top: 92px;
    right: 0;
    left: 0;
    width: fit-content;
    max-width: min(26rem, 100% - 24px);
    margin: auto;
    padding: 4px 10px;
    line-height: 1.2;
    border-width: 2px;
    box-shadow: 0 10px 30px #000;
    pointer-events: none;
  }
</style>
