<script lang="ts">
  import { untrack } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { dwellMs, type Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  const speeds = [0.5, 1, 2, 4, 8];
  const tones = {
    session: 'plain',
    adventure: 'plain',
    scene: 'plain',
    battle: 'mixed',
    temptation: 'dark',
    'hard-move': 'bad',
  };
  let playing = $state(false);
  let speed = $state(1);

  const current = $derived(replay.chapters.findLastIndex(({ position }) => position <= replay.position));
  const atEnd = $derived(replay.position >= replay.length);
  // A campaign of years has more chapters than a list or a scrubber can show.
  const listed = $derived(
    replay.chapters
      .map((chapter, index) => ({ ...chapter, index }))
      .filter(({ kind, index }) => kind === 'session' || Math.abs(index - current) < 100),
  );
  const marks = $derived(
    new Map(
      replay.chapters
        .filter(({ undone }) => !undone)
        .map(({ kind, position }) => [
          Math.round((200 * (position - 1)) / Math.max(1, replay.length - 1)) / 2,
          kind,
        ]),
    ),
  );

  // At the end it stays playing, and so follows a game that is still going on.
  $effect(() => {
    const item = replay.feed.at(-1);
    if (!playing || atEnd || !item) return undefined;
    const timer = setTimeout(() => replay.step(1), dwellMs(item) / speed);
    return () => clearTimeout(timer);
  });

  function toggle(): void {
    playing = !playing;
    if (playing && untrack(() => atEnd)) replay.seek(replay.start, true);
  }

  function step(direction: 1 | -1): void {
    playing = false;
    replay.step(direction);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const inside = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (
      altKey ||
      ctrlKey ||
      metaKey ||
      inside('select, textarea, input:not([type=range]), dialog:not(.full)')
    )
      return;
    const action = {
      ' ': inside('button, a, summary') ? undefined : toggle,
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      PageUp: () => replay.skip(-1),
      PageDown: () => replay.skip(1),
      Home: () => replay.seek(replay.start, true),
      End: () => replay.seek(replay.length),
    }[key];
    if (action) event.preventDefault();
    action?.();
  }
</script>

<svelte:window {onkeydown} />

<div class="controls" data-repeats role="group" aria-label="Replay controls">
  <div class="scrubber">
    <div class="marks">
      {#each marks as [percent, kind] (percent)}<i class={tones[kind]} style:left="{percent}%"></i>{/each}
    </div>
    <input
      type="range"
      min="1"
      max={replay.length}
      value={replay.position}
      aria-label="Moment"
      aria-valuetext="{replay.position} of {replay.length}: {replay.chapters[current]?.title}"
      oninput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <div class="row tight">
    <IconButton icon="step-back" label="Step back (left arrow)" class="" onclick={() => step(-1)} />
    <IconButton
      icon={playing ? 'pause' : 'play'}
      label="{playing ? 'Pause' : 'Play'} (space)"
      class="primary"
      onclick={toggle}
    />
    <IconButton icon="step-forward" label="Step forward (right arrow)" class="" onclick={() => step(1)} />
    <select class="speed" aria-label="Speed" bind:value={speed}>
      {#each speeds as each (each)}<option value={each}>{each}×</option>{/each}
    </select>
    <select
      aria-label="Chapter"
      title="Chapter (page up, page down)"
      value={current}
      onchange={({ currentTarget }) =>
        replay.seek(replay.chapters[Number(currentTarget.value)]?.position ?? 1, true)}
    >
      {#each listed as { index, title, kind, undone } (index)}<option value={index}>
          {undone ? 'Undone: ' : ''}{kind === 'hard-move' ? 'Hard move: ' : ''}{title}
        </option>{/each}
    </select>
  </div>
</div>

<style>
  .controls {
    padding: 0 10px max(8px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .scrubber {
    position: relative;
  }
  input {
    position: relative;
    display: block;
    width: 100%;
    height: var(--target);
  }
  .marks {
    position: absolute;
    inset: 5px 8px auto;
  }
  i {
    position: absolute;
    width: 3px;
    height: 9px;
    border-radius: 2px;
    background: var(--tone, var(--muted));
  }
  select {
    max-width: 26rem;
  }
  .row > .speed {
    flex: none;
    width: 4.3rem;
    padding: 0 4px;
  }
</style>
