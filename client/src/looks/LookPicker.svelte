<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { inWords } from '@cantina/shared/engine/words.ts';
  import type { Look, PartsLook } from '@cantina/shared/story/looks/look.ts';
  import { sizes } from '@cantina/shared/table/looks/parts.ts';
  import { inFull } from '../art/figure.ts';
  import Fitted from '../art/Fitted.svelte';
  import { cssPaint } from '../art/paint.ts';
  import Portrait from '../art/Portrait.svelte';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { casualRandom } from '../ui/random.ts';
  import type { Dressing } from './dressing.ts';
  import Swatches from './Swatches.svelte';
  import { drawers, paintsFor, surprise } from './wardrobe.ts';
  import NewPicture from './NewPicture.svelte';

  const { dressing, onclose }: { dressing: Dressing; onclose: () => void } = $props();
  const MOST_STEPS = 40;
  // Every step is kept, so that a slip, Back or a reload loses nothing.
  const draft = untrack(() => useDraft<Look[]>(`look.${dressing.key}`, []));
  const look: Look = $derived($state.snapshot(draft.value.at(-1)) ?? dressing.look);
  const made = $derived('picture' in look ? undefined : look);
  const parts: PartsLook = $derived(made ?? dressing.usual);
  const size = $derived((made ? inFull(made) : look).size ?? 'medium');
  const open = $derived(
    drawers.filter(({ name, shelves }) => name === 'Body' || (made && shelves(made).length > 0)),
  );
  const paints = $derived(made ? paintsFor(made) : []);
  const pictures = $derived(Object.entries(dressing.pictures ?? {}).reverse());
  const PICTURES_AT_ONCE = 12;
  let mostPictures = $state(PICTURES_AT_ONCE);
  let page = $state(untrack(() => (made ? 'Body' : 'Picture')));
  const drawer = $derived(open.find(({ name }) => name === page));
  // Its own sort comes first, and stays put while others are tried on.
  const first = untrack(
    () => drawers[0]?.shelves(parts).find(({ tiles }) => tiles.some(({ on }) => on))?.title,
  );
  const shelves = $derived(
    (drawer?.shelves(parts) ?? []).toSorted(
      (a, b) => Number(page === 'Body' && b.title === first) - Number(page === 'Body' && a.title === first),
    ),
  );
  let top = $state<HTMLElement>();

  const isSame = (other: Look): boolean => JSON.stringify(other) === JSON.stringify(look);

  function wear(next: Look): void {
    if (!isSame(next)) draft.value = [...draft.value, next].slice(-MOST_STEPS);
  }

  function turnTo(name: string): void {
    page = name;
    top?.parentElement?.scrollTo(0, 0);
  }

  async function finish(next: Look | null | undefined): Promise<void> {
    if (next !== undefined && !(await dressing.pick(next))) return;
    draft.discard();
    onclose();
  }
</script>

{#snippet tab(name: string, picture: Snippet)}
  <button type="button" class="tile" aria-pressed={page === name} onclick={() => turnTo(name)}>
    {@render picture()}{name}
  </button>
{/snippet}

{#snippet tile(label: string, next: Look, on: boolean, close = false, most = Infinity)}
  <button type="button" class="tile" aria-pressed={on} onclick={() => wear(next)}>
    {#if close}<Portrait look={next} size={60} />{:else}<Fitted
        look={next}
        width={62}
        height={64}
        {most}
      />{/if}
    {label}
  </button>
{/snippet}

<Dialog title={dressing.name || 'Dress up'} wide {onclose}>
  <div class="top" bind:this={top}>
    <div class="mirror"><Fitted {look} width={104} height={132} most={130} /></div>
    <div class="tabs" role="group" aria-label="Parts">
      {#each open as { name, sample, close } (name)}
        {#snippet drawn()}
          {#if close}<Portrait look={sample} size={30} />{:else}<Fitted look={sample} width={30} />{/if}
        {/snippet}
        {@render tab(name, drawn)}
      {/each}
      {#snippet pot()}<span class="pot" style:background={cssPaint('rainbow')}></span>{/snippet}
      {#if paints.length > 0}{@render tab('Colours', pot)}{/if}
      {#snippet ruler()}<span class="row pair">
          <Fitted look={{ body: 'blob' }} width={12} /><Fitted
            look={{ body: 'blob' }}
            width={26}
            height={30}
          />
        </span>{/snippet}
      {@render tab('Size', ruler)}
      {#snippet frame()}<Icon name="picture" size={30} />{/snippet}
      {#if dressing.pictures}{@render tab('Picture', frame)}{/if}
    </div>
  </div>
  {#each shelves as { title, tiles } (`${page} ${title}`)}
    <fieldset>
      <legend class={{ unseen: !title }}>{title || page}</legend>
      <div class="tiles">
        {#each tiles as each (each.label)}
          {@render tile(each.label, each.look, each.on, each.close ?? (page !== 'Extras' && drawer?.close))}
        {/each}
      </div>
    </fieldset>
  {/each}
  {#if page === 'Colours'}
    {#each paints as [paint, legend] (paint)}
      <Swatches {legend} picked={parts[paint]} onpick={(colour) => wear({ ...parts, [paint]: colour })} />
    {/each}
  {:else if page === 'Size'}
    <div class="tiles">
      {#each sizes as each (each)}{@render tile(
          inWords(each),
          { ...look, size: each },
          each === size,
          false,
          34,
        )}{/each}
    </div>
  {:else if page === 'Picture'}
    <NewPicture onpicture={(picture) => wear({ picture, size: look.size })} />
    <div class="tiles">
      {#each pictures.slice(0, mostPictures) as [picture, name] (picture)}
        {@render tile(name, { picture, size: look.size }, 'picture' in look && look.picture === picture)}
      {/each}
    </div>
    {#if pictures.length > mostPictures}<button
        type="button"
        onclick={() => (mostPictures += PICTURES_AT_ONCE)}
      >
        Show earlier
      </button>{/if}
  {/if}
  {#if dressing.shared && dressing.name}<p class="muted">
      Everything called “{dressing.name}” will look like this.
    </p>{/if}
  {#if dressing.picked}
    <button type="button" class="quiet" onclick={() => finish(null)}>Go back to the usual look</button>
  {/if}
  {#snippet actions()}
    <IconButton
      icon="undo"
      label="Take back a change"
      class=""
      disabled={draft.value.length === 0}
      onclick={() => draft.value.pop()}
    />
    <button type="button" onclick={() => wear(surprise(parts, casualRandom))}>
      <Icon name="shuffle" />Surprise
    </button>
    <button
      type="button"
      class="primary big"
      onclick={() => finish(isSame(dressing.look) ? undefined : look)}
    >
      Done
    </button>
  {/snippet}
</Dialog>

<style>
  .top {
    position: sticky;
    top: -6px;
    z-index: 1;
    display: flex;
    gap: 6px;
    margin: -6px -16px 0;
    padding: 6px 16px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .mirror {
    display: flex;
    align-items: center;
    padding: 6px;
    border-radius: 12px;
    background: radial-gradient(circle, #6579b8, #34457f);
  }
  .tabs {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(46px, 1fr));
    align-content: start;
    gap: 3px;
  }
  .tabs button {
    gap: 0;
    padding: 2px 0;
    font-size: 0.75rem;
  }
  .pot {
    width: 30px;
    height: 30px;
    border-radius: 50%;
  }
  .pair {
    gap: 0;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(74px, 1fr));
    gap: 6px;
  }
  .tiles button {
    justify-content: start;
    overflow: hidden;
    background: linear-gradient(#4a5d9c 72px, var(--raised) 0);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  /* A tall dialog of one height, so that the tabs stay under the finger from page to page. */
  :global(dialog):has(.mirror) {
    height: min(46rem, 94dvh);
  }
  :global(dialog):has(.mirror) > :global(.body) {
    flex: 1;
  }
  @media (min-width: 48rem) {
    .tabs {
      grid-template-columns: repeat(6, 1fr);
      align-content: stretch;
    }
  }
  @media (max-height: 32rem) {
    .top {
      position: static;
    }
  }
</style>
