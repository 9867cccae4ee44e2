<script lang="ts">
  import type { Snippet } from 'svelte';
  import Backdrop from '../../art/Backdrop.svelte';
  import Hear from '../../ui/Hear.svelte';
  import { useTable } from '../context.svelte.ts';

  const { children }: { children: Snippet } = $props();
  const context = useTable();
  const { scene } = $derived(context.view.story);
  const crawling = $derived(scene?.crawl === true && scene.reading);
  const { theme } = context.screens;
  const backdrop = $derived(scene?.backdrop ?? 'space');
  let again = $state<string>();
</script>

<div class={['scene stack', { crawling }]}>
  <div class="art"><Backdrop name={(backdrop === 'space' && theme?.backdrops[0]) || backdrop} /></div>
  <div class="row title">
    <h2 class="grow">{scene?.title ?? theme?.title ?? 'Somewhere far, far away'}</h2>
    {#if scene?.text && !scene.reading}
      <button
        aria-expanded={again === scene.id}
        onclick={() => (again = again === scene.id ? undefined : scene.id)}
      >
        Read again
      </button>
    {/if}
  </div>
  {#if scene && (scene.reading || again === scene.id)}
    {#key scene.id}
      <div class="row words">
        <p class="prose grow">{scene.text}</p>
        <Hear text="{scene.title}. {scene.text}" />
      </div>
    {/key}
  {/if}
  {@render children()}
</div>

<style>
  .scene {
    position: relative;
    justify-content: space-between;
    gap: 8px;
    min-height: clamp(9rem, 31dvh, 22rem);
    padding: 8px;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .scene > :global(*) {
    position: relative;
  }
  .scene > .art {
    position: absolute;
    inset: 0;
  }
  .art::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(#000a, transparent 4.5rem);
    content: '';
  }
  :global(.red-room) .art::after {
    background: #8c0016a0;
  }
  .title {
    align-items: start;
  }
  h2 {
    padding: 4px;
    text-shadow: 0 1px 6px #000;
  }
  button {
    background: var(--veil);
    font-size: 0.875rem;
  }
  .words {
    align-items: end;
    margin-top: clamp(2rem, 10dvh, 8rem);
    padding: 10px 4px 10px 14px;
    border-radius: 10px;
    background: var(--veil);
    font-size: 1.1rem;
  }
  .crawling h2 {
    color: #ffd84d;
    font-size: 1.8rem;
    text-align: center;
    text-transform: uppercase;
  }
  .crawling .words {
    flex-direction: column;
    align-items: center;
    max-width: 32rem;
    margin: 0 auto;
    padding: 10px;
    background: var(--veil);
    color: #ffd84d;
    font-size: 1.2rem;
    font-weight: 700;
    text-align: center;
    animation: crawl 2.5s ease-out;
  }
  @keyframes crawl {
    from {
      transform: perspective(20rem) translateY(40%) rotateX(35deg);
    }
  }
</style>
