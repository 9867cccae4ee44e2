<script lang="ts">
  import type { Snippet } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { percent, signed } from '@cantina/shared/engine/words.ts';
  import Die from '../../art/Die.svelte';
  import { useGame } from './context.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    title: string;
    offer: Offer;
    /** What the roll must reach, explained. */
    against: string;
    adjust: number;
    /** It goes to the MC first, so there is no die to give yet. */
    asking?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, offer, against, adjust = $bindable(), asking = false, onclose, children }: Props = $props();
  const context = useGame();
  const modifiers = $derived(offer.modifiers ?? []);
  let face = $state<number | null>(null);

  async function roll(): Promise<void> {
    if (!offer.intent) return notices.show(offer.why);
    const intent = { ...offer.intent, ...(face !== null && { face }) };
    onclose();
    await context.sendOffered(intent);
  }
</script>

<Dialog low {title} icon={offer.icon} {onclose}>
  {@render children()}
  {#if offer.why}<p class="panel row bad" role="status"><Icon name="warning" /><b>{offer.why}</b></p>{/if}
  <div class="stack tight">
    <p class="wrap tight">
      <span aria-hidden="true"><Die face={20} sides={20} size={30} /></span><span class="unseen">A d20</span>
      {#each modifiers as { source, value }, index (index)}
        <span class={['badge', value < 0 ? 'bad' : 'good']}>{signed(value)} {source}</span>
      {/each}
    </p>
    {#if offer.odds}
      {const chance = $derived(percent(offer.odds.success ?? 0))}
      <p class="row odds" style:--share={chance}><span class="grow">{against}</span><b>{chance}</b></p>
    {/if}
  </div>
  {#if context.view.table.settings.realDice && !asking}
    <label class="label">
      Your own d20, if you rolled one<input type="number" min="1" max="20" bind:value={face} />
    </label>
  {/if}
  <details>
    <summary>A feat or something else applies</summary>
    <Stepper label="Adjustment" value={adjust} min={-20} max={20} onchange={(value) => (adjust = value)} />
  </details>
  {#snippet actions()}
    <button class="primary big" data-first aria-disabled={offer.why ? true : undefined} onclick={roll}>
      <Icon name={asking ? 'hand' : 'dice'} size={28} />
      {asking ? 'Ask the MC' : face === null ? `Roll ${signed(totalOf(modifiers))}` : 'Use my die'}
    </button>
  {/snippet}
</Dialog>

<style>
  .badge {
    font-size: 0.9375rem;
  }
  details {
    margin: -8px 0;
  }
  .odds {
    padding-bottom: 10px;
    background: linear-gradient(90deg, var(--good) var(--share), var(--line) 0) bottom / 100% 6px no-repeat;
  }
  .odds b {
    flex: none;
  }
</style>
