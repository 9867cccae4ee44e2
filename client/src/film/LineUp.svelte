<script lang="ts">
  import type { Portrayed } from '@cantina/shared/storybook/chapter.ts';
  import Fitted from '../art/Fitted.svelte';
  import Sky from './Sky.svelte';

  interface Props {
    title: string;
    figures: readonly Pick<Portrayed, 'name' | 'look'>[];
    width: number;
    height: number;
    space: string;
  }

  /** A card of the credits: a heading, and everyone under it, as large as they fit. */
  const { title, figures, width, height, space }: Props = $props();
  const nameHeight = 46;
  const cellIn = (across: number): number =>
    Math.min(170, (width - 24) / across, (height - 150) / Math.ceil(figures.length / across) - nameHeight);
  const across = $derived(
    figures.reduce((best, _, at) => (cellIn(at + 1) >= cellIn(best) ? at + 1 : best), 1),
  );
  const cell = $derived(cellIn(across));
</script>

<Sky {space} />
<div class="card">
  <b>{title}</b>
  <ul>
    {#each figures as { name, look }, turn (turn)}
      <li style:width="{Math.min(190, Math.floor((width - 24) / across))}px" style:--turn={turn}>
        <Fitted {look} width={cell - 10} height={cell} />
        <p>{name}</p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .card {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    gap: 16px;
    /* The last card stays up, over the buttons that end the film. */
    padding: 12px 12px 56px;
    text-align: center;
  }
  b {
    color: var(--gold);
    font: 32px/1.1 var(--display);
    text-shadow: 0 0 24px #ffb54790;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 6px;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 4px;
    background: radial-gradient(closest-side, #8f7be055, transparent);
    animation: step-up 0.6s calc(0.25s + var(--turn) * 0.22s) ease-out backwards;
  }
  p {
    display: -webkit-box;
    padding: 0 3px;
    overflow: hidden;
    font-size: 16px;
    font-weight: 700;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @keyframes step-up {
    from {
      transform: translateY(40px) scale(0.6);
      opacity: 0;
    }
    65% {
      transform: translateY(-10px);
    }
  }
</style>
