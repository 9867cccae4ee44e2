<script lang="ts">
  import type { Snippet } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { settle } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';

  interface Props {
    offers: readonly Offer[];
    onpick: (index: number) => void;
    children?: Snippet | undefined;
  }

  const { offers, onpick, children }: Props = $props();
  const reasons = $derived(new Set(offers.map(({ why }) => why)));
  const [onlyReason] = $derived(reasons.size === 1 ? reasons : []);
</script>

{#if onlyReason}<p class="toned mixed"><b>{onlyReason}</b></p>{/if}
<div class="frame">
  <div class="moves" {@attach settle}>
    {#each offers as { label, icon, why, modifiers }, index (index)}
      <button
        class="tile"
        aria-disabled={why ? true : undefined}
        onclick={() => (why ? notices.show(why) : onpick(index))}
      >
        <Icon name={icon ?? 'dice'} size={36} />
        {label}
        {#if modifiers && !why}<span class="bonus">{signed(totalOf(modifiers))}</span>{/if}
      </button>
    {/each}
    {@render children?.()}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .moves {
    display: grid;
    grid-template-columns: repeat(var(--across, 3), 1fr);
    gap: 6px;
  }
  @container (min-width: 38rem) {
    .moves {
      grid-template-columns: repeat(6, 1fr);
    }
  }
  button {
    position: relative;
    justify-content: start;
    min-height: 78px;
    line-height: 1.05;
  }
  button:not([aria-disabled]) {
    border-color: var(--edge);
  }
  .bonus {
    position: absolute;
    top: 4px;
    right: 6px;
    color: var(--muted);
    font: 0.875rem var(--display);
  }
</style>
