<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { clipped } from '@cantina/shared/engine/words.ts';
  import { treasure } from '@cantina/shared/story/looks/things.ts';
  import { whyHandsFull, type Carried } from '@cantina/shared/table/things/carried.ts';
  import Fitted from '../art/Fitted.svelte';
  import { dressingOf } from '../looks/dressing.ts';
  import LookButton from '../looks/LookButton.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hear from '../ui/Hear.svelte';
  import BookLine from './BookLine.svelte';
  import CarrierChoices from './CarrierChoices.svelte';
  import { useHoldings } from './holdings.svelte.ts';

  const { thing, onclose }: { thing: Carried; onclose: () => void } = $props();
  const [context, holdings] = [useTable(), useHoldings()];
  const { name, leftBy } = $derived(thing);
  const title = $derived(clipped(name, 2 * limits.name));
  const holder = $derived(holdings.carriers.find(({ id }) => id === thing.holder));
  const mine = $derived(holder ? holdings.plays(holder) : context.isMc);
  const takers = $derived(
    holdings.carriers
      .filter((one) => (holder ? mine && one !== holder : holdings.plays(one)))
      .toSorted((a, b) => Number(holdings.plays(b)) - Number(holdings.plays(a))),
  );
  const where = $derived(
    holder
      ? `${holder.name} carries it.`
      : `${leftBy ? `${leftBy.name} left it. ` : ''}Anyone can pick it up.`,
  );
  let losing = $state(false);
  let busy = false;

  async function send(intent: Intent): Promise<void> {
    if (busy) return;
    busy = true;
    if (await context.send({ ...intent, name, ...(holder && { from: holder.id }) })) onclose();
    busy = false;
  }
</script>

<Dialog {title} icon="treasure" {onclose}>
  <div class="row">
    <LookButton dressing={dressingOf(context, treasure(name))}>
      <Fitted look={holdings.lookOf(name)} width={96} />
    </LookButton>
    <p class="grow">
      {#if title !== name}<b>{name}</b><br />{/if}{where}
    </p>
    <Hear text="{name}. {where}" />
  </div>
  {#if context.live}<BookLine {name} />{/if}
  {#if holdings.halted && (mine || takers.length > 0)}
    <p class="muted">{holdings.halted}</p>
  {:else}
    <CarrierChoices
      carriers={takers}
      label={(one) => (holder ? `Hand it to ${one.name}` : `${one.name} picks it up`)}
      why={(one) => whyHandsFull(holdings.things, one)}
      onpick={({ id: to }) => send({ type: 'hand-thing', to })}
    />
    {#if mine}
      <div class="grid" style:--cell="12rem">
        {#if holder}
          <Choice
            label="Put it down"
            detail="Anyone can pick it up"
            icon="treasure"
            onclick={() => send({ type: 'hand-thing' })}
          />
        {/if}
        <Choice
          label="Used up or lost"
          detail="Nobody has it any more"
          icon="delete"
          tone="bad"
          onclick={() => (context.isMc ? send({ type: 'lose-thing' }) : (losing = true))}
        />
      </div>
    {/if}
  {/if}
</Dialog>

{#if losing}
  <Confirm
    title="Is it really gone?"
    yes="Yes, it is gone"
    onyes={() => send({ type: 'lose-thing' })}
    onclose={() => (losing = false)}
  >
    <p><b>{title}</b> leaves the story. Only the MC can bring it back.</p>
  </Confirm>
{/if}
