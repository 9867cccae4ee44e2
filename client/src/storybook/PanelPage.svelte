<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import Icon from '../ui/Icon.svelte';
  import PanelPicture from './PanelPicture.svelte';

  interface Props {
    panel: Panel;
    space: string | undefined;
    highPoint: boolean;
    wide: boolean;
  }

  const { panel, space, highPoint, wide }: Props = $props();
  const { kind, title, quotes, prose, favouriteOf } = $derived(panel);
  const opens = $derived(kind === 'scene' || kind === 'crawl');
</script>

<figure class={[kind, { high: highPoint && !opens, wide: wide && kind !== 'crawl' }]}>
  {#if kind !== 'crawl'}<PanelPicture {panel} {space} />{/if}
  <figcaption>
    {#if highPoint || favouriteOf.length > 0}
      <p class="honour">
        <Icon name="spotlight" size={16} />
        {favouriteOf.length > 0 ? `The favourite moment of ${listed(favouriteOf)}` : 'The high point'}
      </p>
    {/if}
    {#if title && kind !== 'crawl'}<h3>{title}</h3>{/if}
    {#each quotes as { by, text }, at (at)}
      {#if opens && at === 0}
        <p class="prose read">{text}</p>
      {:else}
        <blockquote>“{text}” <cite>{by}</cite></blockquote>
      {/if}
    {/each}
    {#if prose}<p class="prose">{prose}</p>{/if}
  </figcaption>
</figure>

<style>
  figure,
  figcaption {
    display: grid;
    align-content: start;
    gap: 0.5em;
  }
  figure {
    break-inside: avoid;
  }
  h3 {
    color: var(--ink);
    font: 1.05em/1.2 var(--display);
  }
  .scene h3,
  .finale h3 {
    color: var(--red);
    font-size: 1.4em;
  }
  blockquote {
    padding: 0.45em 0.75em;
    border: 2px solid var(--ink);
    border-radius: 4px 16px 16px;
    background: #fff;
    font-weight: 700;
  }
  .temptation blockquote {
    border-color: var(--red);
  }
  cite {
    color: var(--faint);
    font-size: 0.85em;
    font-style: normal;
    font-weight: 400;
  }
  .honour {
    display: flex;
    align-items: center;
    gap: 0.35em;
    color: var(--red);
    font-size: 0.85em;
    font-weight: 700;
  }
  .high > :global(.frame) {
    border: 4px solid #f0a020;
    box-sizing: content-box;
  }
  .crawl {
    grid-column: 1 / -1;
    padding: 1.4em max(1em, 12%);
    border-radius: 12px;
    background:
      radial-gradient(circle at 20% 30%, #fff 0.7px, transparent 1.4px) 0 0 / 97px 71px,
      radial-gradient(circle at 70% 60%, #9fb4ff 0.7px, transparent 1.4px) 0 0 / 61px 113px,
      #0a0e1c;
    color: #ffd166;
    font-weight: 700;
    print-color-adjust: exact;
    text-align: center;
  }
  .crawl blockquote {
    color: var(--ink);
  }
  .crawl .honour {
    justify-content: center;
    color: inherit;
  }
  @container book (min-width: 34rem) {
    .wide {
      grid-column: 1 / -1;
      grid-template-columns: 1fr 1fr;
      align-items: center;
      gap: 1.4em;
    }
    .high,
    .finale {
      grid-template-columns: 3fr 2fr;
    }
    .scene {
      padding-top: 1.4em;
      border-top: 1px solid var(--rule);
    }
  }
</style>
