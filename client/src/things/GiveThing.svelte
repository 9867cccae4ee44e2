<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { clipped, oneLine } from '@cantina/shared/engine/words.ts';
  import { treasure } from '@cantina/shared/story/looks/things.ts';
  import { thingCalled, whyHandsFull } from '@cantina/shared/table/things/carried.ts';
  import type { Carrier } from '@cantina/shared/table/things/state.ts';
  import Fitted from '../art/Fitted.svelte';
  import NewLook from '../looks/NewLook.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import CarrierChoices from './CarrierChoices.svelte';
  import FromTheBook from './FromTheBook.svelte';
  import { useHoldings } from './holdings.svelte.ts';
  import WhoHasWhat from './WhoHasWhat.svelte';

  interface Props {
    /** Without one, the MC types it. */
    name?: string | undefined;
    onclose: () => void;
  }

  const [context, holdings] = [useTable(), useHoldings()];
  const { name: known, onclose }: Props = $props();
  const draft = useDraft('treasure', '');
  const name = $derived(known ?? oneLine(draft.value));
  const unnamed = $derived(name ? undefined : 'Name the treasure first.');
  const has = ({ id }: Carrier): boolean => thingCalled(holdings.things, name, id) !== undefined;
  const lying = $derived(thingCalled(holdings.things, name) !== undefined);
  // A treasure that is picked by name is one of a kind, so it changes hands. A typed one is new.
  const holder = $derived(known && !lying ? holdings.carriers.find(has) : undefined);
  let busy = false;

  async function finish(intent: Intent): Promise<boolean> {
    if (unnamed) notices.show(unnamed);
    if (busy || unnamed) return false;
    busy = true;
    const done = await context.send(intent);
    busy = false;
    if (done && !known) draft.discard();
    if (done) onclose();
    return done;
  }

  function give(to?: Carrier): Promise<boolean> {
    const from = holder && { type: 'hand-thing', from: holder.id };
    return finish({ type: 'give-thing', name, ...from, ...(to && { to: to.id }) });
  }

  async function save(): Promise<void> {
    if (await finish({ type: 'prepare', label: clipped(name, 80), intent: { type: 'give-thing', name } }))
      notices.show('Saved in secret, with what you have prepared.', 'good');
  }

  function detailFor(carrier: Carrier): string | undefined {
    if (holder) return `From ${holder.name}`;
    if (lying) return 'The one that the party found';
    return name && has(carrier) ? 'Has one, and gets another' : undefined;
  }
</script>

<Dialog title={known ?? 'Give a treasure'} icon="treasure" {onclose}>
  {#if known}
    <div class="stack centred"><Fitted look={holdings.lookOf(known)} width={96} /></div>
  {:else}
    <label class="label">
      What is it?<input
        bind:value={draft.value}
        maxlength={2 * limits.name}
        placeholder="Such as: a glowing crystal"
      />
    </label>
    <FromTheBook typed={name} onpick={(picked) => (draft.value = picked)} />
    <NewLook {name} usual={treasure(name).look} />
  {/if}
  <h3>Who gets it?</h3>
  <CarrierChoices
    carriers={holdings.carriers}
    detail={detailFor}
    why={(carrier) => (carrier === holder ? 'Has it now.' : whyHandsFull(holdings.things, carrier))}
    onpick={give}
  />
  <Choice
    label={holder ? 'Put it down' : 'The party finds it'}
    detail={lying ? 'A second one, for anyone to pick up' : 'Anyone can pick it up'}
    why={known && lying ? 'It is lying there already.' : undefined}
    icon="treasure"
    onclick={() => give()}
  />
  {#if !known}
    <Choice
      label="Save for later"
      detail="In secret, until the party finds it"
      icon="prepared"
      onclick={save}
    />
    <WhoHasWhat />
  {/if}
</Dialog>
