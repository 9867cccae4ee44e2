<script lang="ts">
  import { counted } from '@cantina/shared/engine/words.ts';
  import { runningMs } from '@cantina/shared/film/clip.ts';
  import { filmOf } from '@cantina/shared/film/cut.ts';
  import { posterOf } from '@cantina/shared/film/framing.ts';
  import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { usePictures } from '../art/pictures.ts';
  import { usualVolume } from '../sound/volume.ts';
  import { spaceIn } from '../stage/space.ts';
  import Stage from '../stage/Stage.svelte';
  import type { Theme } from '../table/screens.ts';
  import { catchFocus } from '../ui/arrival.ts';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { prefer, preferences } from '../ui/preferences.svelte.ts';
  import { canSpeak, noVoice, speak } from '../ui/speech.ts';
  import Toggle from '../ui/Toggle.svelte';
  import Player from './Player.svelte';

  interface Props {
    book: Storybook;
    theme: Theme | undefined;
    /** The session that was picked from the list, if any. It may have no chapter. */
    picked: number | undefined;
    onpick: (session: number) => void;
  }

  const { book, theme, picked, onpick }: Props = $props();
  const urlOf = usePictures();
  const chapter = $derived(book.chapters[0]);
  const film = $derived(chapter ? filmOf(book.title, chapter) : []);
  const still = $derived(chapter && posterOf(chapter));
  const space = $derived(spaceIn(theme));
  const minutes = $derived(Math.round(runningMs(film) / 60_000));
  let [width, height] = $state([0, 0]);
  const zoom = $derived(Math.max(1, Math.min(width / 400, height / 380)));
  let sound = $state((preferences.volume ?? 1) > 0);
  let playing = $state(false);

  $effect(() => theme?.dress(document.body));
  // Pictures are asked for now, so that each is here by its turn.
  $effect(() => {
    for (const clip of film.flatMap(({ clips }) => clips)) {
      const picture =
        clip.kind === 'stage' ? clip.still.scene?.mood?.picture : clip.kind === 'picture' && clip.picture;
      if (picture) urlOf(picture);
    }
  });

  function narrate(on: boolean): void {
    if (on && !speak(['I will read the film aloud.'])) notices.show(noVoice);
    else prefer({ narration: on });
  }
</script>

<div class="poster">
  <div class="art" bind:clientWidth={width} bind:clientHeight={height} aria-hidden="true">
    {#if still && width > 0}
      {const [wide, tall] = $derived([width / zoom, height / zoom])}
      <div style:width="{wide}px" style:height="{tall}px" style:transform="scale({zoom})">
        <Stage
          {still}
          width={wide}
          height={tall}
          {space}
          floor={{ x: 8, y: 8, width: wide - 16, height: tall - 20 }}
        />
      </div>
    {:else}
      <Icon name="film" size={96} />
    {/if}
  </div>
  <div class="stack bill">
    {#if book.sessions > 1}
      <select
        aria-label="Session"
        value={picked ?? chapter?.session ?? book.sessions}
        onchange={({ currentTarget }) => onpick(Number(currentTarget.value))}
        {@attach picked !== undefined && catchFocus}
      >
        {#each { length: book.sessions }, index (index)}<option value={index + 1}>
            Episode {index + 1}
          </option>{/each}
      </select>
    {/if}
    {#if chapter && film.length > 0}
      <div>
        <h2>{chapter.title}</h2>
        <p class="muted">
          {minutes > 0 ? `About ${counted(minutes, 'minute')}` : 'Under a minute'}, with subtitles
        </p>
      </div>
      <button class="primary big" onclick={() => (playing = true)}><Icon name="play" />Play the film</button>
      <div class="stack switches">
        <Toggle label="Sound" on={sound} onchange={(on) => (sound = on)} />
        {#if canSpeak}<Toggle
            label="Read it aloud"
            on={preferences.narration === true}
            onchange={narrate}
          />{/if}
      </div>
    {:else}
      <h2>No film yet</h2>
      <p>It is made from the scenes and moves of a session, and this one has none.</p>
    {/if}
  </div>
</div>

{#if playing && chapter}
  <Player
    {film}
    title={chapter.title}
    {space}
    volume={sound ? preferences.volume || usualVolume : 0}
    narrated={preferences.narration === true}
    onclose={() => (playing = false)}
  />
{/if}

<style>
  .poster {
    display: grid;
    flex: 1;
    grid-template: minmax(11rem, 1fr) auto / 100%;
    min-height: 0;
    overflow-y: auto;
  }
  .art {
    position: relative;
    display: grid;
    place-items: center;
    overflow: hidden;
    background: var(--panel);
    color: var(--edge);
  }
  .art > div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }
  .bill {
    justify-content: center;
    gap: 10px;
    width: min(100%, 26rem);
    margin: 0 auto;
    padding: 12px 16px;
    text-align: center;
  }
  h2 {
    color: var(--accent);
    font-size: 1.5rem;
  }
  .switches {
    gap: 0;
  }
  @media (orientation: landscape) {
    .poster {
      grid-template: minmax(min-content, 1fr) / 1fr clamp(16rem, 28%, 26rem);
    }
  }
</style>
