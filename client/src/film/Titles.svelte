<script lang="ts">
  import type { Clip } from '@cantina/shared/film/clip.ts';
  import Sky from './Sky.svelte';

  const { clip, space }: { clip: Extract<Clip, { kind: 'title' | 'crawl' }>; space: string } = $props();
</script>

<Sky {space} />
{#if clip.kind === 'title'}
  <div class="card" style:--ms="{clip.ms}ms">
    <p>{clip.over}</p>
    <b class={{ long: clip.title.length > 32 }}>{clip.title}</b>
  </div>
{:else}
  <div class="slope" style:--ms="{clip.ms}ms">
    <div class="crawl">
      {#if clip.title}<b>{clip.title}</b>{/if}
      <p>{clip.words?.text}</p>
    </div>
  </div>
{/if}

<style>
  .card,
  .slope {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 14px;
    padding: 16px 20px;
    color: var(--gold);
    text-align: center;
  }
  .card p {
    color: #9fd8ff;
    font-size: 20px;
    font-weight: 700;
    animation: appear 0.8s;
  }
  .card b {
    max-width: 14em;
    font: 40px/1.08 var(--display);
    text-shadow: 0 0 28px #ffb54790;
    animation: recede var(--ms) cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  .card .long {
    font-size: 29px;
  }
  /* Where nothing moves, it is a page. */
  .crawl {
    max-width: 34em;
    font-size: 18px;
    font-weight: 700;
    line-height: 1.3;
  }
  .crawl b {
    display: block;
    margin-bottom: 0.5em;
    font: 1.3em/1.1 var(--display);
    text-transform: uppercase;
  }
  @media (prefers-reduced-motion: no-preference) {
    .slope {
      display: block;
      perspective: 420px;
      mask-image: linear-gradient(transparent 6%, #000 38%);
    }
    .crawl {
      position: absolute;
      inset: 100% 16px auto;
      max-width: 19em;
      margin: auto;
      font-size: 29px;
      transform-origin: top;
      animation: crawl var(--ms) linear both;
    }
    :global(.upright) .crawl {
      top: 85%;
      font-size: 26px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes recede {
    from {
      transform: scale(2.6);
      opacity: 0;
    }
  }
  @keyframes crawl {
    from {
      transform: rotateX(24deg) translateY(-70px);
    }
    to {
      transform: rotateX(24deg) translateY(calc(-100% - 190px));
    }
  }
</style>
