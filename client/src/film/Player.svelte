<script lang="ts">
  import { untrack } from 'svelte';
  import type { Film } from '@cantina/shared/film/clip.ts';
  import { stayAwake } from '../ui/awake.ts';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Modal from '../ui/Modal.svelte';
  import FilmSound from './FilmSound.svelte';
  import { Projector } from './projector.svelte.ts';
  import Screen from './Screen.svelte';

  interface Props {
    film: Film;
    title: string;
    space: string;
    volume: number;
    narrated: boolean;
    onclose: () => void;
  }

  /** A film on the whole screen, with nothing to press but pause and skip. */
  const { film, title, space, volume, narrated, onclose }: Props = $props();
  const projector = untrack(() => new Projector(film, narrated));
  const stopped = $derived(projector.paused || projector.over);
  $effect(() => (stopped ? undefined : stayAwake()));

  function toggle(): void {
    if (projector.over) projector.again();
    else projector.paused = !projector.paused;
  }

  function fill(hall: HTMLElement): void {
    // Once its dialog is open. An iPhone has no full screen, and there the dialog fills the page.
    requestAnimationFrame(() => void hall.requestFullscreen?.().catch(() => undefined));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const action = {
      ' ': event.target instanceof HTMLButtonElement ? undefined : toggle,
      ArrowRight: () => projector.skip(1),
      ArrowLeft: () => projector.skip(-1),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document
  onvisibilitychange={() => (projector.paused ||= document.hidden)}
  onfullscreenchange={() => (projector.paused ||= !document.fullscreenElement)}
/>

<Modal label={title} look="full" {onclose}>
  <div class="hall" {@attach fill}>
    <Screen {projector} {space} />
    {#if volume > 0}<FilmSound {projector} {volume} {space} />{/if}
    {#if !projector.over}
      <i
        style:transform="scaleX({projector.progress})"
        style:transition-duration="{projector.paused ? 0 : projector.clip?.ms}ms"
      ></i>
      <div class="row tight controls" data-repeats>
        <IconButton
          icon={projector.paused ? 'play' : 'pause'}
          label="{projector.paused ? 'Play' : 'Pause'} (space)"
          class=""
          onclick={toggle}
        />
        <IconButton icon="skip" label="Skip (right arrow)" class="" onclick={() => projector.skip(1)} />
      </div>
    {/if}
    {#if stopped}
      <div class={['wrap ways', { over: projector.over }]}>
        <button class="primary big" onclick={toggle}>
          <Icon name="play" />{projector.over ? 'Watch it again' : 'Keep watching'}
        </button>
        <button class="big" onclick={onclose}>Leave</button>
      </div>
    {/if}
  </div>
</Modal>

<style>
  .hall {
    position: relative;
    flex: 1;
  }
  .controls {
    position: absolute;
    top: max(8px, env(safe-area-inset-top));
    right: max(8px, env(safe-area-inset-right));
  }
  .controls :global(button) {
    border-color: #fff3;
    border-radius: 50%;
    background: #03040b99;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--gold);
    opacity: 0.6;
    transform-origin: left;
    transition: transform linear;
  }
  .ways {
    position: absolute;
    inset: 50% 0 auto;
    justify-content: center;
    translate: 0 -50%;
  }
  .ways button {
    box-shadow: 0 4px 24px #000;
  }
  .over {
    inset: auto 0 max(12px, env(safe-area-inset-bottom));
    translate: none;
  }
</style>
