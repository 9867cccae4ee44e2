<script lang="ts">
  import { untrack } from 'svelte';
  import type { Film } from '@cantina/shared/film/clip.ts';
  import { volumeAt } from '../sound/volume.ts';
  import { spaceIn } from '../stage/space.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { isTyping, settle } from '../ui/arrival.ts';
  import Icon from '../ui/Icon.svelte';
  import { layers } from '../ui/layers.svelte.ts';
  import Modal from '../ui/Modal.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import FilmSound from './FilmSound.svelte';
  import { Projector } from './projector.svelte.ts';
  import Screen from './Screen.svelte';

  /** "Previously…" on a live screen. */
  const { film, onend }: { film: Film; onend: (watched: boolean) => void } = $props();
  const context = useTable();
  const volume = volumeAt(context);
  const projector = untrack(() => new Projector(film, volume > 0 && preferences.narration === true));
  const space = spaceIn(context.screens.theme);
  // Whoever has a question to answer, or is in the middle of something, sees it in a corner and can carry on.
  const busy =
    isTyping() ||
    layers.open.length > 0 ||
    (context.viewer.role === 'player' && context.own.length === 0) ||
    context.waiting.some(({ on, character }) => (on === 'mc' ? context.isMc : context.owns(character)));

  $effect(() => {
    if (projector.over) untrack(() => onend(true));
  });
</script>

{#snippet picture()}
  <Screen {projector} {space} />
  {#if volume > 0}<FilmSound {projector} {volume} {space} />{/if}
  <button onclick={() => onend(false)} {@attach settle}>Skip<Icon name="skip" /></button>
{/snippet}

{#if busy}
  <aside class={{ low: context.isMc }} aria-label="Previously…">{@render picture()}</aside>
{:else}
  <Modal label="Previously…" look="full" onclose={() => onend(false)}><div>{@render picture()}</div></Modal>
{/if}

<style>
  div {
    position: relative;
    flex: 1;
  }
  aside {
    position: fixed;
    top: 52px;
    right: 0;
    z-index: 5;
    width: min(100%, 26rem, 66dvh);
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
  }
  /* A player answers at the foot of the screen, or at the right of a phone on its side. The MC answers at the top. */
  .low {
    top: auto;
    bottom: 52px;
  }
  @media (max-height: 32rem) and (min-width: 34rem) {
    aside:not(.low) {
      left: 3.75rem;
    }
    .low {
      bottom: 0;
    }
  }
  button {
    position: absolute;
    top: max(8px, env(safe-area-inset-top));
    right: max(8px, env(safe-area-inset-right));
    border-color: #fff3;
    border-radius: 22px;
    background: #03040bcc;
    color: #fff;
  }
</style>
