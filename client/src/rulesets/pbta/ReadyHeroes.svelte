<script lang="ts" generics="Build extends { readonly name: string }">
  import type { Snippet } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import { catchFocus, settle } from '../../ui/arrival.ts';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    /** Taken ones too: the list holds still as others pick, so that a tap cannot land on a different hero. */
    ready: readonly Build[];
    offers: readonly Offer[];
    ondone: () => void;
    portrait: Snippet<[Build]>;
    builder: Snippet<[onbuilt: (build: Build) => Promise<boolean>, onclose: () => void]>;
  }

  const { ready, offers, ondone, portrait, builder }: Props = $props();
  const context = useTable();
  const building = useDraft('building', false);
  let busy = false;

  async function take(intent: Intent): Promise<boolean> {
    if (busy) return false;
    busy = true;
    const taken = await context.send(intent);
    busy = false;
    if (!taken) return false;
    building.discard();
    ondone();
    return true;
  }
</script>

<div class="row">
  <h2 class="grow" tabindex="-1" {@attach catchFocus}>Who will you be?</h2>
  <Hear text="Who will you be? Tap a hero, or make your own." />
</div>
<ul class="heroes" {@attach settle}>
  {#each ready as build, index (index)}
    {const offer = $derived(offers.find(({ label }) => label === build.name))}
    <li>
      <button class="tile" disabled={!offer?.intent} onclick={() => offer?.intent && take(offer.intent)}>
        {@render portrait(build)}
        <span class="display">{build.name}</span>
        <small class="muted">{offer ? (offer.why ?? offer.detail) : 'Taken'}</small>
      </button>
    </li>
  {/each}
  <li>
    <button class="tile" onclick={() => (building.value = true)}>
      <Icon name="edit" size={44} />
      <span class="display">Make my own hero</span>
    </button>
  </li>
</ul>

{#if building.value}
  {@render builder((build) => take({ type: 'create-hero', ...build }), building.discard)}
{/if}

<style>
  .heroes {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  button {
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 10px 2px;
  }
  li:last-child button {
    justify-content: center;
    border-color: var(--accent);
  }
  button:disabled :global(svg) {
    opacity: 0.3;
  }
  small {
    font-weight: 400;
  }
</style>
