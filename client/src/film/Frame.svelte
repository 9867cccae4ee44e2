<script lang="ts">
  import type { Clip } from '@cantina/shared/film/clip.ts';
  import { usePictures } from '../art/pictures.ts';
  import Icon from '../ui/Icon.svelte';
  import Award from './Award.svelte';
  import LineUp from './LineUp.svelte';
  import Shot from './Shot.svelte';
  import Titles from './Titles.svelte';

  const { clip, width, height, space }: { clip: Clip; width: number; height: number; space: string } =
    $props();
  const urlOf = usePictures();
  // An upright screen has room for the words under the picture. On a wide one they lie over the ground.
  const upright = $derived(height > width * 1.15);
  const foot = $derived(upright ? Math.max(150, height - width * 1.35) : 70);
  const { words } = $derived(clip);
  const spoken = $derived(clip.kind === 'stage' && clip.mood !== 'frozen' && words?.by !== undefined);
  const ribbon = $derived('ribbon' in clip ? clip.ribbon : undefined);
</script>

<div class={['frame', { upright }]} style:--foot="{foot}px">
  {#if clip.kind === 'stage'}
    <Shot {clip} {width} height={upright ? height - foot + 30 : height} clear={upright ? 34 : foot} {space} />
  {:else if clip.kind === 'picture'}
    {const url = $derived(urlOf(clip.picture))}
    <div class="gallery">
      {#if url}<img src={url} alt="" />{/if}
    </div>
  {:else}
    {#key clip.kind === 'hard-move' || clip}
      {#if clip.kind === 'hard-move'}
        <div class="blow">
          <div class="stack centred">
            <Icon name="destroy" size={84} /><b>{clip.title}</b>{#key words}<p>{words?.text}</p>{/key}
          </div>
        </div>
      {:else if clip.kind === 'medal'}
        <Award hero={clip.hero} {width} {height} />
      {:else if clip.kind === 'line-up'}
        <LineUp title={clip.title} figures={clip.figures} {width} {height} {space} />
      {:else}
        <Titles {clip} {space} />
      {/if}
    {/key}
  {/if}
  {#if ribbon}<p class="ribbon"><Icon name="spotlight" size={18} /><span class="clip">{ribbon}</span></p>{/if}
  {#if words && (clip.kind === 'stage' || clip.kind === 'picture')}
    {#key words}
      <div class={['words', { spoken, dark: clip.kind === 'stage' && clip.mood === 'tempted' }]}>
        <p>
          {#if words.by}<b class="clip">{words.by}</b><bdi>“{words.text}”</bdi>{:else}<bdi>
              {words.text}
            </bdi>{/if}
        </p>
      </div>
    {/key}
  {/if}
</div>

<style>
  .frame,
  .gallery,
  .blow {
    position: absolute;
    inset: 0;
  }
  .words {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: center;
    min-height: var(--foot);
    padding: 4px 12px 8px;
    font-size: 19px;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    animation: appear 0.25s;
  }
  .upright .words {
    align-items: start;
    padding-top: 12px;
    font-size: 20px;
  }
  .words p {
    max-width: 38em;
    padding: 4px 12px;
    border-radius: 10px;
    background: #03040bd9;
  }
  .words b {
    display: block;
    color: var(--gold);
    font: 15px/1.3 var(--display);
  }
  /* Somebody's own words are a balloon, which grows upwards over the ground if it must. */
  .spoken p {
    padding: 5px 16px 8px;
    border: 3px solid #171528;
    border-radius: 18px;
    background: #fff4dc;
    color: #171528;
    animation: pop 0.35s ease-out;
  }
  .spoken b {
    color: #8a4b00;
  }
  .frame:not(.upright) .spoken {
    inset: 10px 116px auto;
  }
  .spoken.dark p {
    border-color: #ff2244;
    background: #2a0008;
    color: #fff;
    font-style: italic;
  }
  .spoken.dark b {
    color: #ff8fb0;
  }
  .ribbon {
    position: absolute;
    top: 14px;
    left: 0;
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: calc(100% - 120px);
    padding: 6px 14px 6px 10px;
    border-radius: 0 20px 20px 0;
    background: var(--gold);
    color: #4a2c00;
    font: 14px var(--display);
    animation: unfurl 0.5s ease-out;
  }
  .gallery {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 28px 24px calc(var(--foot) + 14px);
    background: radial-gradient(circle at 50% 35%, #3b2c6b, #03040b 75%);
  }
  img {
    max-width: 100%;
    min-height: 40%;
    max-height: 100%;
    border: 8px solid #fff4dc;
    border-radius: 4px;
    background: #f7f1e3;
    object-fit: contain;
    transform: rotate(-2deg);
    animation: hang 1s ease-out;
  }
  .blow {
    display: grid;
    place-items: center;
    padding: 20px;
    background:
      radial-gradient(circle at 50% 35%, #c2410cd0, #1a0a02f0 70%),
      repeating-conic-gradient(at 50% 35%, #ffb547 0 6deg, #140700 6deg 18deg);
    color: #ffe3a3;
  }
  .blow div {
    animation: land 0.45s ease-out;
  }
  .blow b {
    font: 19px var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .blow p {
    max-width: 22em;
    color: #fff;
    font: 27px/1.15 var(--display);
    text-shadow: 0 3px 10px #000;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      transform: scale(0.6);
    }
    70% {
      transform: scale(1.05);
    }
  }
  @keyframes unfurl {
    from {
      transform: translateX(-100%);
    }
  }
  @keyframes hang {
    from {
      transform: rotate(12deg) scale(0.4);
    }
  }
  @keyframes land {
    from {
      transform: scale(1.8);
    }
    55% {
      transform: scale(0.94) rotate(-1.5deg);
    }
  }
</style>
