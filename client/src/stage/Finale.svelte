<script lang="ts">
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import type { Medal as Won } from '@cantina/shared/story/stage/medals.ts';
  import Figure from '../art/Figure.svelte';
  import { extentOf } from '../art/figure.ts';
  import Confetti from './Confetti.svelte';
  import Medal from './Medal.svelte';

  interface Props {
    title: string;
    heroes: readonly { name: string; look: Look; medal: Won }[];
    credits: readonly (readonly [part: string, name: string])[];
  }

  const { title, heroes, credits }: Props = $props();
</script>

<div class="frame">
  <div class="finale stack centred">
    <Confetti />
    <h2>{title}</h2>
    <ul aria-label="Medals">
      {#each heroes as { name, look, medal }, index (medal.hero)}
        {const { width, height } = $derived(extentOf(look))}
        <li style:--turn={index}>
          <div class="winner" style:--tall={Math.min(1, height, (0.85 * height) / width)}>
            <Figure {look} />
            <Medal icon={medal.icon} />
          </div>
          <p>
            <b>{name}</b>
            <span class="display">{medal.title}</span>
            <small>{medal.deed}</small>
            {#if medal.scene}<small class="where">{medal.scene}</small>{/if}
          </p>
        </li>
      {/each}
    </ul>
    <dl aria-label="Credits" style:--turn={heroes.length}>
      {#each credits as [part, name], index (index)}<div>
          <dt>{part}</dt>
          <dd>{name}</dd>
        </div>{/each}
    </dl>
  </div>
</div>

<style>
  .frame {
    display: grid;
    flex: 1 0 auto;
    container-type: inline-size;
  }
  .finale {
    position: relative;
    justify-content: center;
    gap: 1em;
    padding: 1em 12px;
    overflow: hidden;
    background: var(--ceremony);
    color: #fff;
    font-size: max(1rem, 1.42cqw);
  }
  h2 {
    color: var(--gold);
    font-size: 2.4em;
    text-shadow: 0 3px 10px #000;
  }
  ul,
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    width: 100%;
  }
  li {
    --size: 4.6em;
    display: grid;
    grid-template-columns: 6.4em 1fr;
    align-items: center;
    gap: 0.4em;
    width: min(100%, 24em);
    padding: 0.4em;
    border-radius: var(--radius);
    background: #0a0e1cb0;
    text-align: left;
  }
  @container (min-width: 56rem) {
    li {
      --size: 9em;
      grid-template: auto 1fr / 100%;
      align-items: start;
      width: 10.8em;
      padding: 0.7em 0.4em;
      text-align: center;
    }
  }
  li,
  dl {
    animation: rise 0.7s calc(0.2s + var(--turn) * 0.6s) ease-out backwards;
  }
  p {
    display: grid;
    line-height: 1.2;
  }
  small {
    font-size: 0.875em;
  }
  .where {
    color: #d9ccff;
    font-style: italic;
  }
  .winner {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--size);
  }
  .winner > :global(svg) {
    flex: none;
    width: auto;
    height: calc(var(--size) * var(--tall));
  }
  .display {
    color: var(--gold);
    font-size: 1.05em;
  }
  dl {
    gap: 0.5em 1.5em;
    max-width: 62em;
    animation-duration: 1.6s;
  }
  dt {
    color: #d9ccff;
    font-size: 0.8125em;
  }
  dd {
    font-weight: 700;
  }
  @keyframes rise {
    from {
      transform: translateY(50px);
      opacity: 0;
    }
  }
</style>
