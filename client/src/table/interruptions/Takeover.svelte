<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FeedItem } from '@cantina/shared/engine/line.ts';
  import Icon from '../../ui/Icon.svelte';

  const { item, children }: { item: FeedItem; children?: Snippet<[words: string]> } = $props();
  const at = $derived(item.lines.findIndex(({ takeover }) => takeover));
  const line = $derived(item.lines[at]);
  const effects = $derived(item.lines.slice(at + 1));
</script>

{#if line?.takeover}
  <div class={['takeover', { fallen: line.tone === 'dark' }]}>
    <div class="stack centred">
      <span class="blast"><Icon name={effects[0]?.icon ?? line.icon ?? 'destroy'} size={92} /></span>
      <p class="who">{line.takeover.title}</p>
      <h2 class={{ long: line.takeover.body.length > 110 }}>{line.takeover.body}</h2>
      <ul class="stack tight">
        {#each effects as { text, icon }, index (index)}
          <li class="row">
            {#if icon}<Icon name={icon} size={24} />{/if}{text}
          </li>
        {/each}
      </ul>
      {@render children?.([line, ...effects].map(({ text }) => text).join(' '))}
    </div>
  </div>
{/if}

<style>
  .takeover {
    --muted: #ffe0b8;
    display: grid;
    flex: 1;
    padding: 20px 16px;
    overflow: hidden auto;
    background:
      radial-gradient(circle at 50% 30%, #c2410cd0, #1a0a02f0 70%),
      repeating-conic-gradient(at 50% 30%, #ffb547 0 6deg, #140700 6deg 18deg);
    color: #fff;
  }
  .fallen {
    background:
      radial-gradient(circle at 50% 30%, #a30018d0, #120003f0 70%),
      repeating-conic-gradient(at 50% 30%, #ff5566 0 6deg, #120003 6deg 18deg);
  }
  .takeover > div {
    max-width: 44rem;
    margin: auto;
    animation: land 0.45s ease-out;
  }
  .blast {
    display: flex;
    color: #ffe3a3;
    filter: drop-shadow(0 4px 10px #000);
  }
  .who {
    color: #ffe3a3;
    font: 1.2rem var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  h2 {
    font-size: clamp(1.6rem, 5vw, 3rem);
    text-shadow: 0 3px 10px #000;
  }
  .long {
    font-size: clamp(1.25rem, 3.5vw, 2rem);
  }
  li {
    padding: 8px 14px;
    border-radius: 10px;
    background: #000a;
    font-weight: 700;
    text-align: left;
  }
  @keyframes land {
    from {
      transform: scale(1.8);
    }
    55% {
      transform: scale(0.94) rotate(-1.5deg);
    }
    80% {
      transform: rotate(1deg);
    }
  }
</style>
