<script lang="ts">
  import type { ChapterHero } from '@cantina/shared/storybook/chapter.ts';
  import Fitted from '../art/Fitted.svelte';
  import Confetti from '../stage/Confetti.svelte';
  import Medal from '../stage/Medal.svelte';

  const { hero, width, height }: { hero: ChapterHero; width: number; height: number } = $props();
  const size = $derived(Math.min(height * (height > width ? 0.4 : 0.66), width * 0.7));
</script>

<div class="award">
  <Confetti />
  <div class="winner">
    <Fitted look={hero.look} width={size * 0.8} height={size} /><Medal icon={hero.medal.icon} />
  </div>
  <p>
    <b>{hero.name}</b>
    <span class="display">{hero.medal.title}</span>
    <span>{hero.medal.deed}</span>
  </p>
</div>

<style>
  .award {
    --turn: 0;
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 22px;
    padding: 20px;
    background: var(--ceremony);
    text-align: center;
  }
  :global(.upright) .award {
    flex-direction: column;
  }
  .winner {
    display: flex;
    flex: none;
    align-items: center;
    font-size: 28px;
    animation: rise 0.7s ease-out;
  }
  p {
    display: grid;
    gap: 8px;
    max-width: 17em;
    font-size: 20px;
    line-height: 1.2;
    animation: rise 0.7s 0.3s ease-out backwards;
  }
  b {
    font-size: 24px;
  }
  .display {
    color: var(--gold);
    font-size: 34px;
    text-shadow: 0 3px 10px #000;
  }
  @keyframes rise {
    from {
      transform: translateY(50px);
      opacity: 0;
    }
  }
</style>
