<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';

  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import type { Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { readyOffers } from '@cantina/shared/rulesets/clone-wars/offers/player.ts';

  import { usePlace } from '../../table/place.svelte.ts';
  import { catchFocus, settle } from '../../ui/arrival.ts';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Portrait from './art/Portrait.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const place = usePlace<Game>();
  const offers = $derived(readyOffers(place.view));
  // The list holds still as others pick, so that a tap cannot land on a different hero.
  const ready = $derived(
    contentOf(place.view.table).readyHeroes.map((build) => ({
      build,
      offer: offers.find(({ label }) => label === build.name),
    })),
  );
  let building = $state(false);
  let busy = false;

  async function take(intent: Intent): Promise<void> {
    if (busy) return;
    busy = true;
    if (await place.send(intent)) ondone();
    busy = false;
  }
</script>

<div class="row">
  <h2 class="grow" tabindex="-1" {@attach catchFocus}>Who will you be?</h2>
  <Hear text="Who will you be? Tap a hero, or make your own." />
</div>
<ul class="heroes" {@attach settle}>
  {#each ready as { build, offer } (build.name)}
    <li>
      <button class="tile" disabled={!offer?.intent} onclick={() => offer?.intent && take(offer.intent)}>
        <Portrait playbook={build.playbook} look={build.look} size={64} />
        <span class="display">{build.name}</span>
        <small class="muted">{offer ? (offer.why ?? offer.detail) : 'Taken'}</small>
      </button>
    </li>
  {/each}
  <li>
    <button class="tile" onclick={() => (building = true)}>
      <Icon name="edit" size={44} />
      <span class="display">Make my own hero</span>
    </button>
  </li>
</ul>

{#if building}
  <Lazy load={() => import('./Builder.svelte')}>
    {#snippet children({ default: Builder })}
      <Builder
        onclose={() => (building = false)}
        onbuilt={(build) => take({ type: 'create-hero', ...build })}
      />
    {/snippet}
  </Lazy>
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
