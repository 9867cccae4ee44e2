<script lang="ts">
  import { lengthOf } from '@cantina/shared/story/stage/shots.ts';
  import Hear from '../../ui/Hear.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useShow } from './show.svelte.ts';

  const [context, show] = [useTable(), useShow()];
  // The scene and a temptation show their own words, and a whisper should not be left lying on the main screen.
  const item = $derived(
    show.shot?.item ??
      context.source.feed.findLast(
        ({ lines }) => lines.length > 0 && !lines.some(({ secret, chat }) => secret && chat),
      ),
  );
  // While beats play, each has the subtitles to itself and to the plain lines after it.
  const lines = $derived.by(() => {
    const all = item?.lines ?? [];
    const start = show.shot ? all.indexOf(show.shot.line) : -1;
    const end = all.findIndex((line, index) => index > start && lengthOf(line) > 0);
    return start < 0 ? all : all.slice(start, end < 0 ? undefined : end);
  });
  const worded = $derived(
    lines.filter(
      ({ dice, chapter, said }) =>
        !dice &&
        // A player has the storyteller's words above their choices.
        !(said && context.live && context.viewer.role === 'player') &&
        chapter?.kind !== 'temptation' &&
        (!chapter || chapter.title !== context.view.story.scene?.title),
    ),
  );
  // Long subtitles squeeze the stage, so among many lines the bookkeeping is left to the story.
  const telling = $derived(
    worded.filter(({ beat, weight, tone, secret }) => beat ?? weight ?? tone ?? secret),
  );
  const told = $derived(worded.length > 3 && telling.length > 0 ? telling : worded);
</script>

<div class="row subtitles" role="group" aria-label="Just now">
  {#if told.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="grow words" tabindex="0">
      {#each told as line, index (index)}
        <span class={[line.tone, { secret: line.secret, now: line === show.shot?.line }]}>
          {line.secret ? 'Secret: ' : ''}<bdi>{line.text}</bdi>
        </span>
      {/each}
    </div>
    <Hear text={told.map(({ text }) => text).join(' ')} />
  {/if}
</div>

<style>
  .subtitles {
    gap: 0;
    min-height: max(44px, 2.7em);
    font-size: var(--subtitle, 0.9375rem);
    line-height: 1.2;
    text-align: center;
  }
  .subtitles:has(span) {
    background: var(--veil);
  }
  .words {
    max-height: 7.6em;
    padding: 3px 8px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  span + span {
    margin-left: 0.3em;
  }
  .now {
    color: var(--tone, var(--text));
  }
  .secret {
    color: var(--secret);
  }
</style>
