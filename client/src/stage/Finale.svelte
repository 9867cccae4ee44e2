<script lang="ts">
  import type { Look } from '@cantina/shared/story/look.ts';
  import type { Medal } from '@cantina/shared/story/stage/medals.ts';
  import Figure from '../art/Figure.svelte';
  import { extentOf } from '../art/figure.ts';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    title: string;
    heroes: readonly { name: string; look: Look; medal: Medal }[];
    credits: readonly (readonly [part: string, name: string])[];
  }

  const { title, heroes, credits }: Props = $props();
</script>

<div class="finale stack centred">
  <h2>{title}</h2>
  <ul aria-label="Medals">
    {#each heroes as { name, look, medal }, index (medal.hero)}
      {const { width, height } = $derived(extentOf(look))}
      <li class="stack centred" style:--turn={index}>
        <div class="winner">
          <Figure {look} unit={Math.min(120, 120 / height, 110 / width)} />
          <span class="medal"><span><Icon name={medal.icon} size={28} /></span></span>
        </div>
        <b>{name}</b>
        <span class="display">{medal.title}</span>
        <small>{medal.deed}</small>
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

<style>
  .finale {
    flex: 1 0 auto;
    justify-content: center;
    gap: 18px;
    padding: 20px 12px;
    overflow: hidden;
    background:
      radial-gradient(circle at 50% 0, #8a5a1080, #120c28 80%),
      repeating-conic-gradient(at 50% 0, #5b3f9e 0 6deg, #1c1440 6deg 16deg);
    color: #fff;
  }
  h2 {
    color: #ffd84d;
    font-size: 2.4rem;
    text-shadow: 0 3px 10px #000;
  }
  ul,
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    width: 100%;
  }
  li {
    width: min(10.5rem, 50% - 6px);
    gap: 1px;
    padding: 10px 6px;
    border-radius: var(--radius);
    background: #0a0e1cb0;
  }
  li,
  dl {
    animation: rise 0.7s calc(0.2s + var(--turn) * 0.6s) ease-out backwards;
  }
  .winner {
    display: flex;
    align-items: end;
    height: 122px;
    margin-bottom: 4px;
  }
  .medal {
    flex: none;
    margin: 0 0 26px -8px;
    padding-top: 20px;
    background: linear-gradient(90deg, #d63a4a 35%, #fff 0 65%, #d63a4a 0) top / 22px 26px no-repeat;
    transform-origin: top;
    animation: pin 1.2s calc(0.6s + var(--turn) * 0.6s) ease-out backwards;
  }
  .medal span {
    display: flex;
    padding: 5px;
    border: 3px solid #b97a12;
    border-radius: 50%;
    background: #ffd84d;
    color: #4a2c00;
  }
  .display {
    color: #ffd84d;
    font-size: 1.05rem;
  }
  dl {
    gap: 8px 24px;
    max-width: 60rem;
    animation-duration: 1.6s;
  }
  dt {
    color: #d9ccff;
    font-size: 0.8125rem;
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
  @keyframes pin {
    0% {
      transform: scale(2.5);
      opacity: 0;
    }
    25% {
      transform: rotate(20deg);
      opacity: 1;
    }
    50% {
      transform: rotate(-14deg);
    }
    75% {
      transform: rotate(7deg);
    }
  }
</style>
