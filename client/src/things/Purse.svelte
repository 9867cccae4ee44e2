<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { moneyOf } from '@cantina/shared/table/things/carried.ts';
  import type { Carrier, Money } from '@cantina/shared/table/things/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import CarrierChoices from './CarrierChoices.svelte';
  import { useHoldings } from './holdings.svelte.ts';

  const { carrier, money }: { carrier: Carrier; money: Money } = $props();
  const [context, holdings] = [useTable(), useHoldings()];
  const said = (amount: number): string => counted(amount, money.one, money.many);
  const has = $derived(moneyOf(context.screens.overview, context.view, carrier.id));
  const mayMove = $derived(context.isMc || (holdings.plays(carrier) && !carrier.gone && has > 0));
  let open = $state(false);
  let typed = $state('');
  // People write "1,000" and "1 000". "1.5" and "1,5" are no whole number.
  const amount = $derived(
    /^(\d+|\d{1,3}([ ,.]\d{3})+)$/.test(typed.trim()) ? Number(typed.replace(/\D/g, '')) : 0,
  );
  const unreadable = $derived(
    amount >= 1 && amount <= money.most ? undefined : `Type a whole number from 1 to ${money.most}.`,
  );
  const short = $derived(unreadable ?? (amount > has ? `${carrier.name} has only ${said(has)}.` : undefined));
  const sum = $derived(unreadable ? money.many : said(amount));
  let busy = false;

  function start(): void {
    if (holdings.halted) return notices.show(holdings.halted);
    typed = String(Math.min(money.usual[0] ?? 1, context.isMc ? money.most : has));
    open = true;
  }

  async function move(ends: { from?: Id; to?: Id }): Promise<void> {
    if (busy) return;
    busy = true;
    if (await context.send({ type: 'move-money', amount, ...ends })) open = false;
    busy = false;
  }
</script>

<div class="row">
  <span class="toned row"><Icon name="pay" size={32} /></span>
  <b class="grow">{said(has)}</b>
  {#if mayMove}<button onclick={start}>{context.isMc ? 'Give or take' : 'Spend or share'}</button>{/if}
</div>

{#if open}
  <Dialog title="{carrier.name} has {said(has)}" icon="pay" onclose={() => (open = false)}>
    <div class="row amount">
      <Chips
        legend="How much?"
        options={money.usual.map((value) => ({ value, label: String(value) }))}
        picked={[amount]}
        onpick={(value) => (typed = String(value))}
      />
      <input class="grow" bind:value={typed} inputmode="numeric" aria-label="Amount" maxlength={12} />
    </div>
    {#if context.isMc && !carrier.gone}
      <Choice
        label="{carrier.name} gets {sum}"
        icon="add"
        why={unreadable}
        onclick={() => move({ to: carrier.id })}
      />
    {/if}
    <Choice
      label={context.isMc ? `Take ${sum} away` : `Spend ${sum}`}
      icon="less"
      why={short}
      onclick={() => move({ from: carrier.id })}
    />
    <CarrierChoices
      carriers={holdings.carriers.filter(({ id }) => id !== carrier.id)}
      label={({ name }) => `Hand ${sum} to ${name}`}
      why={() => short}
      onpick={({ id: to }) => move({ from: carrier.id, to })}
    />
  </Dialog>
{/if}

<style>
  span {
    flex: none;
  }
  .amount {
    flex-wrap: wrap;
    align-items: end;
  }
  .amount > input {
    flex: 1 1 4rem;
    width: 4rem;
  }
</style>
