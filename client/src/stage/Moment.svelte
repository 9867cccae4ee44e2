<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import type { Actor, Still } from '@cantina/shared/story/stage/still.ts';
  import Figure from '../art/Figure.svelte';
  import { extentOf } from '../art/figure.ts';
  import Icon from '../ui/Icon.svelte';
  import Fitted from '../art/Fitted.svelte';
  import { lookOf, type Look } from '@cantina/shared/story/look.ts';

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

{#snippet hands(one: Actor | undefined)}
  {#if one}
    <div class="hands">
      <Fitted look={one.look} width={size * 0.36} height={size * 0.4} /><span>{one.name}</span>
    </div>
  {/if}
{/snippet}

{#if beat}
  <div class={['moment', beat.kind]} style:font-size="{size / 20}px">
    {#if closeUps[beat.kind] && actor}
      {const extent = $derived(extentOf(actor.look))}
      <div class="curtain">
        <div class="rays"></div>
        <div class="star">
          <Figure
            look={actor.look}
            unit={Math.min((size * 0.8) / extent.height, (width * 0.42) / extent.width)}
          />
        </div>
        <div class="words">
          <span>{closeUps[beat.kind]}</span><b class={{ long: actor.name.length > 18 }}>{actor.name}</b>
        </div>
      </div>
    {:else if beat.kind === 'treasure' || beat.kind === 'part-with'}
      {const got = $derived(beat.kind === 'treasure')}
      <div class="curtain">
        {#if got}<div class="rays"></div>{/if}
        <div class="card">
          <Fitted look={thingLook(beat.what)} width={size * 0.34} />
          <b class={{ long: beat.what.length > 24 }}>{beat.what}</b>
          {#if !got}<span>Gone!</span>{:else if actor}<span>for {actor.name}</span>{:else if !beat.who}<span>
              Found!
            </span>{/if}
        </div>
      </div>
    {:else if beat.kind === 'hand'}
      <div class="curtain">
        <div class="passing">
          {@render hands(actor)}
          <div class={['passed', { up: !beat.who, down: !beat.whom }]}>
            <Fitted look={thingLook(beat.what)} width={size * 0.3} />
          </div>
          {@render hands(other)}
        </div>
        <b class={['title', { long: beat.what.length > 24 }]}>{beat.what}</b>
      </div>
    {:else if beat.kind === 'open'}
      <div class="curtain">
        {#if actor}<div class="star">
            <Fitted look={actor.look} width={size * 0.42} height={size * 0.56} />
          </div>{/if}
        <div class="doorway">
          <div class="door"></div>
          <div class="door"></div>
        </div>
      </div>
    {:else if beat.kind === 'jump'}
      <div class="curtain">
        <svg class="streaks" viewBox="-100 -100 200 200" preserveAspectRatio="xMidYMid slice">
          {#each { length: 48 }, index (index)}
            <path
              d="M{14 + ((index * 29) % 60)} 0h{12 + ((index * 17) % 40)}"
              transform="rotate({index * 137.5})"
            />
          {/each}
        </svg>
        {#if actor}<div class="ship">
            <Fitted look={actor.look} width={size * 0.6} height={size * 0.5} />
          </div>{/if}
      </div>
    {:else if beat.kind in cries}
      {#each { length: beat.kind === 'victory' ? 18 : 0 }, index (index)}
        <div
          class="confetti"
          style:left="{3 + index * 5.4}%"
          style:top="{8 + ((index * 37) % 45)}%"
          style:rotate="{index * 50}deg"
          style:background="hsl({index * 67} 90% 65%)"
        ></div>
      {/each}
      <div class="cry">
        <Icon name={line.icon ?? 'battle'} size={size * (beat.kind === 'alarm' ? 0.22 : 0.12)} /><b>
          {cries[beat.kind]}
        </b>
      </div>
    {/if}
  </div>
{/if}

<style>
  .moment,
  .curtain {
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
  .moment * {
    animation: var(--ms) ease-out both;
  }
  b {
    font: 2.3em/1.05 var(--display);
  }
  .long {
    font-size: 1.3em;
  }
  .moment .curtain {
    padding: 0 1em;
    background: radial-gradient(circle, var(--glow, #8a5a10), var(--night, #1c1230) 85%);
    animation-name: show;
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
  .moment .rays {
    position: absolute;
    inset: -12em;
    background: repeating-conic-gradient(#fff2 0 7deg, transparent 7deg 20deg);
    animation-name: turn;
    animation-timing-function: linear;
  }
  .moment .star {
    position: relative;
    display: flex;
    flex: none;
    animation-name: loom;
  }
  .give-in .star > :global(svg) {
    filter: brightness(0.5) drop-shadow(0 0 3px #ff2244) drop-shadow(0 0 12px #ff2244);
  }
  .resist .star > :global(svg) {
    filter: drop-shadow(0 0 10px #fff);
  }
  .moment .words {
    position: relative;
    display: grid;
    gap: 0.2em;
    text-shadow: 0 2px 6px #000;
    animation-name: slide;
  }
  span {
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  .moment .card {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5em;
    width: 15em;
    min-height: 16em;
    padding: 0.8em;
    border: 0.4em solid #ffb547;
    border-radius: 1.2em;
    background: #fff4dc;
    color: #4a2c00;
    transform: rotate(-3deg);
    animation-name: deal;
  }
  .card b,
  .title {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  .card b:not(.long) {
    font-size: 1.7em;
  }
  .moment.part-with .card {
    border-color: #8e9ab8;
    background: #dfe3ee;
    color: #262b45;
    transform: rotate(5deg);
    animation-name: slip;
  }
  .hand .curtain {
    flex-direction: column;
    gap: 0.5em;
    /* Clear of the subtitles. */
    padding-bottom: 2.5em;
  }
  .passing {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .hands {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    width: 8em;
  }
  .hands span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .moment .passed {
    --from: translateX(-6em) scale(0.5);
    --to: translateX(6em) scale(0.5);
    position: relative;
    display: flex;
    filter: drop-shadow(0 0 0.8em #ffe3a3);
    animation-name: pass;
    animation-timing-function: ease-in-out;
  }
  .moment .up {
    --from: translateY(3em) scale(0.6);
  }
  .moment .down {
    --to: translateY(3em) scale(0.6);
  }
  .title {
    flex: none;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .title:not(.long) {
    font-size: 1.7em;
  }
  .moment .doorway {
    display: flex;
    flex: none;
    width: 10em;
    height: 13em;
    overflow: hidden;
    border: 0.8em solid #3a4266;
    border-bottom-width: 0.4em;
    border-radius: 4em 4em 0.3em 0.3em;
    background: radial-gradient(circle at 50% 70%, #fff, #ffe3a3 45%, #ffb547);
    box-shadow: 0 0 0 0.2em #171528;
  }
  .moment .door {
    --way: -1;
    flex: 1;
    border: 0.12em solid #171528;
    background: linear-gradient(#8e9ab8 46%, #171528 0 47%, #ffb547 0 55%, #171528 0 56%, #7b87a6 0);
    transform: translateX(calc(var(--way) * 75%));
    animation-name: open;
  }
  .moment .door + .door {
    --way: 1;
  }
  .moment .streaks {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: #eaf6ff;
    stroke-linecap: round;
    stroke-width: 0.7;
    animation-name: streak;
    animation-timing-function: ease-in;
  }
  .moment .ship {
    position: relative;
    display: flex;
    animation-name: away;
  }
  .moment .confetti {
    position: absolute;
    width: 0.5em;
    height: 0.9em;
    animation-name: flutter;
  }
  .moment .cry {
    display: flex;
    align-items: center;
    position: relative;
    padding: 0.4em 1.2em;
    border-radius: 3em;
    background: var(--veil);
    color: var(--accent);
    animation-name: cry;
  }
  .cry b:not(:empty) {
    margin-left: 0.3em;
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
  @keyframes slide {
    0%,
    16% {
      transform: translateX(40%);
      opacity: 0;
    }
    30% {
      transform: none;
      opacity: 1;
    }
  }
  @keyframes deal {
    0%,
    5% {
      transform: translateY(60%) rotate(30deg) scale(0, 0.4);
    }
    22% {
      transform: rotate(-6deg) scale(1.08);
    }
    30% {
      transform: rotate(-3deg);
    }
  }
  @keyframes slip {
    0%,
    25% {
      transform: none;
    }
    40%,
    70% {
      transform: rotate(5deg);
      opacity: 1;
    }
    100% {
      transform: translateY(70%) rotate(24deg) scale(0.5);
      opacity: 0;
    }
  }
  @keyframes pass {
    0%,
    15% {
      transform: var(--from);
    }
    40%,
    55% {
      transform: translateY(-1.5em) scale(1.15);
    }
    80%,
    100% {
      transform: var(--to);
    }
  }
  @keyframes open {
    0%,
    25% {
      transform: none;
    }
    65%,
    100% {
      transform: translateX(calc(var(--way) * 92%));
    }
  }
  @keyframes streak {
    from {
      transform: scale(0.8);
      opacity: 0.2;
    }
    to {
      transform: scale(3);
    }
  }
  @keyframes away {
    0%,
    35% {
      transform: none;
    }
    55% {
      transform: scale(1.15);
    }
    85%,
    100% {
      transform: scale(0);
    }
  }
  @keyframes flutter {
    from {
      translate: 0 -12em;
    }
    80% {
      opacity: 1;
    }
    to {
      translate: 0 7em;
      transform: rotate(400deg);
      opacity: 0;
    }
  }
  @keyframes cry {
    0% {
      transform: scale(2);
      opacity: 0;
    }
    18%,
    85% {
      transform: none;
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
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
</style>
