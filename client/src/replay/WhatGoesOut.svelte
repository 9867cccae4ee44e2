<script lang="ts">
  import type { Viewer } from '@cantina/shared/engine/audience.ts';
  import { counted, listed } from '@cantina/shared/engine/words.ts';
  import { manifestOf } from '@cantina/shared/table/anonymous/manifest.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { replay, reader }: { replay: Replay; reader: Viewer } = $props();
  const { heroes, pictures, people, chat, namesakes } = $derived(manifestOf(replay.timeline, reader));
  const some = (names: readonly string[]): string =>
    listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names);
  const personal = $derived([
    people.length > 0 ? `people’s names (${some(people)})` : 'people’s names',
    chat > 0 ? `open chat (${counted(chat, 'message')})` : 'open chat',
    'who was muted',
  ]);
  const secrets = 'the game’s secrets, such as hidden foes and whispered temptations';
  const goes = $derived([
    'the whole story',
    ...(heroes.length > 0 ? [`the heroes’ names (${some(heroes)})`] : []),
    ...(pictures.length > 0 ? [`${counted(pictures.length, 'picture')} that the table was shown`] : []),
    ...(reader.anonymous ? [] : personal),
    ...(reader.revealed ? [secrets] : []),
  ]);
  const stays = $derived([
    ...(reader.anonymous ? personal : []),
    'whispers',
    'notes',
    ...(reader.revealed ? [] : ['the game’s secrets']),
  ]);
</script>

<div class="panel stack tight" role="group" aria-label="What goes out" aria-live="polite">
  <p class={['row', reader.anonymous && !reader.revealed ? 'good' : 'mixed']}>
    <span class="toned row"><Icon name="send" /></span><span><b>Goes out:</b> {listed(goes)}.</span>
  </p>
  <p class="row">
    <span class="toned row"><Icon name="home" /></span><span><b>Stays here:</b> {listed(stays)}.</span>
  </p>
  {#if namesakes.length > 0}
    <p class="row mixed">
      <span class="toned row"><Icon name="warning" /></span>
      <span>
        <b>Look first:</b>
        {some(namesakes.map((name) => `“${name}”`))}
        {namesakes.length > 1 ? 'have' : 'has'} someone’s own name in it, and goes out as part of the story.
      </span>
    </p>
  {/if}
</div>

<style>
  p {
    align-items: start;
    font-size: 0.9375rem;
  }
  .toned {
    flex: none;
  }
</style>
