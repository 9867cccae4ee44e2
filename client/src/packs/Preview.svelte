<script lang="ts">
  import { nameOf } from '@cantina/shared/packs/check.ts';
  import { differences } from '@cantina/shared/packs/differences.ts';
  import type { Reading } from '@cantina/shared/packs/read.ts';
  import type { Adventure } from '@cantina/shared/table/adventure.ts';
  import { itemsOf } from '@cantina/shared/table/packs.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import { useDesk } from '../mc/desk.ts';
  import type { Draft } from './draft.svelte.ts';
  import type { Page } from './pages.ts';
  import { inFormWords } from './problem-words.ts';
  import Fitted from '../art/Fitted.svelte';
  import type { StatedLook } from '@cantina/shared/table/looks/state.ts';

  const { draft, page, reading }: { draft: Draft; page: Page; reading: Reading } = $props();
  const { PackPreview } = useDesk();
  const index = $derived(draft.of(page.kind).indexOf(page));
  const isDrawn = $derived(PackPreview !== undefined || ['adventures', 'looks'].includes(page.kind));
  const { base } = $derived(draft.saved);
  const doubts = $derived(base && reading.pack ? differences(draft.rules, base, reading.pack).doubts : []);
</script>

<section class="panel stack tight" aria-label="Preview">
  <h3>{!reading.pack ? 'Still to do' : isDrawn ? 'How it will look' : 'Ready'}</h3>
  {#if !reading.pack}
    <ul class="stack tight">
      {#each reading.problems as problem, index (index)}<li>
          {inFormWords(draft, problem)}
        </li>{/each}
    </ul>
  {:else if page.kind === 'adventures'}
    {const adventure = $derived(itemsOf<Adventure>([reading.pack], 'adventures')[index])}
    <h2>{adventure?.title}</h2>
    <p class="prose toned">{adventure?.crawl}</p>
    {#each adventure?.scenes ?? [] as { id, title, backdrop, mood, read, cues } (id)}
      <div class="art"><Backdrop name={backdrop} {mood} /></div>
      <p class="prose"><b>{title}.</b> {read}</p>
      <p class="wrap tight">
        {#each cues as { label }, index (index)}<span class="badge">{label}</span>{/each}
      </p>
    {/each}
  {:else if page.kind === 'looks'}
    {const stated = $derived(itemsOf<StatedLook>([reading.pack], 'looks')[index])}
    {#if stated}<Fitted look={stated} width={180} height={140} />
      <p>Anything called “{stated.name}” will look like this.</p>{/if}
  {:else if PackPreview}
    <PackPreview pack={reading.pack} kind={page.kind} {index} />
  {:else}
    <h2>{nameOf(page.data)}</h2>
    <p>Nothing is missing.</p>
  {/if}
  {#each doubts as doubt (doubt)}<p class="panel bad" role="status">{doubt}</p>{/each}
</section>

<style>
  section {
    background: var(--page);
  }
  .art {
    height: 5rem;
    overflow: hidden;
    border-radius: 10px;
  }
  @media (min-width: 46rem) {
    section {
      position: sticky;
      top: 0;
    }
  }
</style>
