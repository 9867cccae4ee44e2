<script lang="ts">
  import type { Snippet } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { bands } from '@cantina/shared/rulesets/pbta/roll.ts';
  import Die from '../../art/Die.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import RealDice from './RealDice.svelte';

  interface Props {
    offer: Offer;
    when: string;
    /** The MC has asked for this roll, so it needs no permission. */
    called: boolean;
    warning?: string | undefined;
    /** For a roll whose results are read another way. */
    verdicts?: typeof bands | undefined;
    onclose: () => void;
    /** The game's own choices. */
    children: Snippet;
  }

  const { offer, when, called, warning, verdicts = bands, onclose, children }: Props = $props();
  const context = useTable();
  const { askFirst, realDice } = $derived(context.view.table.settings);
  const asking = $derived(askFirst && !called && !context.isMc);
  const modifiers = $derived(offer.modifiers ?? []);
  let faces = $state<(number | undefined)[]>([undefined, undefined]);
  const thrown = $derived(realDice && !asking ? faces.filter(Boolean) : []);

  function roll(): void {
    if (!offer.intent) return notices.show(offer.why);
    if (thrown.length === 1) return notices.show('Tap in your other die too.');
    void context.send({ ...offer.intent, ...(thrown.length === 2 && { faces: thrown }) });
    onclose();
  }
</script>

<Dialog low title={offer.label} icon={offer.icon} {onclose}>
  <div class="row">
    <p class="grow muted">{when}</p>
    <Hear text="{offer.label}. {when}. {warning ?? ''}" />
  </div>
  {@render children()}
  {#if offer.odds}
    <p class="wrap tight sum">
      <span class="row tight" aria-hidden="true"><Die face={6} size={28} /><Die face={6} size={28} /></span>
      <span class="unseen">Two dice</span>
      {#each modifiers as { source, value }, index (index)}
        <span class={['badge', value < 0 ? 'bad' : 'good']}>{signed(value)} {source}</span>
      {/each}
    </p>
    {#if realDice && !asking}<RealDice bind:faces />{/if}
    <details>
      <summary>What are my chances?</summary>
      {#each Object.entries(verdicts) as [band, { verdict, tone, range }] (band)}
        {const percent = $derived(Math.round(100 * (offer.odds[band] ?? 0)))}
        <p class={['odds', tone]} style:--share="{percent}%">
          <b>{verdict}</b> <small>{range}</small> <b>{percent}%</b>
        </p>
      {/each}
    </details>
  {/if}
  {#snippet actions()}
    <!-- Beside the button, since on a phone the rest of the dialog scrolls. -->
    {#if offer.why ?? warning}
      <p class="warning row toned bad" role="status"><Icon name="warning" /><b>{offer.why ?? warning}</b></p>
    {/if}
    <button class="primary big" data-first aria-disabled={offer.why ? true : undefined} onclick={roll}>
      <Icon name={asking ? 'hand' : 'dice'} size={28} />
      {asking
        ? 'Ask the MC'
        : thrown.length > 0
          ? 'Use my dice'
          : offer.odds
            ? `Roll ${signed(totalOf(modifiers))}`
            : 'Do it'}
    </button>
  {/snippet}
</Dialog>

<style>
  .warning {
    flex: 0 0 100%;
  }
  .sum .badge {
    font-size: 1rem;
  }
  details {
    margin: -8px 0;
  }
  .odds {
    display: grid;
    grid-template-columns: 6rem 1fr auto;
    align-items: center;
    margin-bottom: 6px;
    padding-bottom: 8px;
    background: linear-gradient(90deg, var(--tone) var(--share), var(--line) 0) bottom / 100% 6px no-repeat;
  }
</style>
