<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import { lookOf, type Look } from '@cantina/shared/story/looks/look.ts';
  import type { Actor, Still } from '@cantina/shared/story/stage/still.ts';
  import CloseUp from './CloseUp.svelte';
  import Cry from './Cry.svelte';
  import Doorway from './Doorway.svelte';
  import Jump from './Jump.svelte';
  import Passing from './Passing.svelte';
  import Treasure from './Treasure.svelte';

  interface Props {
    line: Line;
    actor: Actor | undefined;
    /** Whom it is done to. */
    other: Actor | undefined;
    treasures: Still['treasures'];
    width: number;
    height: number;
  }

  /** A beat that takes the whole stage. Any other draws nothing here. */
  const { line, actor, other, treasures, width, height }: Props = $props();
  const { beat } = $derived(line);
  const size = $derived(Math.min(height, width * 0.7));
  const thingLook = (what: string): Look =>
    treasures.find(({ name }) => name === what)?.look ?? lookOf(what, 'thing');
  const closeUps: Partial<Record<Beat['kind'], string>> = {
    entrance: 'Here comes',
    'give-in': 'The Dark Side takes hold of',
    resist: 'The Dark Side cannot have',
  };
  const cries: Partial<Record<Beat['kind'], string>> = {
    battle: 'Battle!',
    alarm: '',
    victory: 'Victory!',
    undo: '',
  };
</script>

{#if beat}
  <div class={['moment', beat.kind]} style:font-size="{size / 20}px">
    {#if closeUps[beat.kind] && actor}
      <CloseUp {actor} {size} {width} words={closeUps[beat.kind]} />
    {:else if beat.kind === 'treasure' || beat.kind === 'part-with'}
      <Treasure {actor} {size} {beat} look={thingLook(beat.what)} />
    {:else if beat.kind === 'hand'}
      <Passing {actor} {size} {beat} look={thingLook(beat.what)} {other} />
    {:else if beat.kind === 'open'}
      <Doorway {actor} {size} />
    {:else if beat.kind === 'jump'}
      <Jump {actor} {size} />
    {:else if beat.kind in cries}
      <Cry {size} {beat} icon={line.icon} words={cries[beat.kind]} />
    {/if}
  </div>
{/if}

<style>
  .moment,
  .moment :global(.curtain) {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    overflow: hidden;
    color: #fff;
    text-align: center;
  }
  .entrance {
    --glow: #6b2aa8;
    --night: #08030f;
  }
  .give-in {
    --glow: #a30018;
    --night: #120003;
  }
  .resist {
    --glow: #2f8fd8;
    --night: #0c2a5c;
  }
  .open {
    --glow: #4a4f78;
    --night: #0b0d1c;
  }
  .jump {
    --glow: #3f8fff;
    --night: #040824;
  }
  .hand {
    --glow: #1f7a6a;
    --night: #0c1c30;
  }
  .part-with {
    --glow: #3a4266;
    --night: #0b0d1c;
  }
  /* Over their heads, so that the heroes can be seen to cheer. */
  .undo,
  .battle,
  .victory {
    align-items: start;
    padding-top: 0.6em;
  }
  .alarm {
    --accent: var(--bad);
    background: radial-gradient(transparent 30%, #e0001fb0);
    animation: alarm var(--ms) both;
  }

  /* What several set pieces share. */
  .moment :global(b) {
    font: 2.3em/1.05 var(--display);
  }
  .moment :global(.long) {
    font-size: 1.3em;
  }
  .moment :global(span) {
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  .moment :global(.curtain) {
    padding: 0 1em;
    background: radial-gradient(circle, var(--glow, #8a5a10), var(--night, #1c1230) 85%);
    animation: show var(--ms) ease-out both;
  }
  .moment :global(.rays) {
    position: absolute;
    inset: -12em;
    background: repeating-conic-gradient(#fff2 0 7deg, transparent 7deg 20deg);
    animation: turn var(--ms) linear both;
  }
  .moment :global(.star) {
    position: relative;
    display: flex;
    flex: none;
    animation: loom var(--ms) ease-out both;
  }
  @keyframes alarm {
    0%,
    100% {
      opacity: 0;
    }
    20%,
    75% {
      opacity: 1;
    }
    48% {
      opacity: 0.4;
    }
  }
  @keyframes show {
    0%,
    100% {
      opacity: 0;
    }
    10%,
    90% {
      opacity: 1;
    }
  }
  @keyframes turn {
    to {
      transform: rotate(25deg);
    }
  }
  @keyframes loom {
    0%,
    6% {
      transform: translateY(60%) scale(0.6);
      opacity: 0;
    }
    24% {
      transform: none;
      opacity: 1;
    }
    100% {
      transform: scale(1.08);
    }
  }
</style>
