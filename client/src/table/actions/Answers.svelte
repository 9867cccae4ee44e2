<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Offer, OpenOffer } from '@cantina/shared/engine/offer.ts';
  import { settle } from '../../ui/arrival.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useDraft } from '../drafts.svelte.ts';

  const { offers, spoken = true }: { offers: readonly Offer[]; spoken?: boolean } = $props();
  const context = useTable();
  // svelte-ignore state_referenced_locally
  const draft = useDraft<Record<string, string>>(`answer.${offers.find(({ prompt }) => prompt)?.prompt}`, {});
  const words = $derived(draft.value);
  let checking = $state.raw<OpenOffer>();
  const telling = $derived(
    offers.filter(({ asks }) => asks?.some(({ field, required }) => field === 'text' && !required)),
  );
  // Where only one answer asks for words, the box says which.
  const hint = $derived(
    telling.length === 1 && offers.length > 1
      ? `Your own words, for “${telling[0]?.label}”`
      : 'Say it in your own words, then pick',
  );

  /** A phone's keyboard covers the answers. */
  function putAway(input: HTMLElement): void {
    if (matchMedia('(pointer: coarse)').matches) input.blur();
  }

  async function send({ intent, asks = [] }: OpenOffer): Promise<void> {
    const told = asks.flatMap(({ field }) => (words[field]?.trim() ? [[field, words[field]]] : []));
    checking = undefined;
    const spare = asks.some(({ field }) => field === 'text') ? '' : words.text?.trim();
    if (!(await context.send({ ...intent, ...Object.fromEntries(told) }))) return;
    draft.discard();
    // This answer has no place for words, so they are kept as a moment. Naming its entry keeps a secret one secret.
    const entry = context.source.feed.findLast(({ actor }) => actor === context.viewer.seat)?.id;
    if (spare && entry) await context.send({ type: 'remember', entry, text: spare });
  }

  function pick(offer: Offer): void {
    if (!offer.intent) return;
    if (offer.drastic || offer.asks?.some(({ required }) => required)) checking = offer;
    else void send(offer);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (checking) void send(checking);
  }
</script>

{#if telling.length > 0}
  <input
    bind:value={words.text}
    aria-label="Your own words, before you pick"
    placeholder={hint}
    maxlength={limits.line}
    autocomplete="off"
    enterkeyhint="done"
    onkeydown={({ key, isComposing, currentTarget }) =>
      key === 'Enter' && !isComposing && putAway(currentTarget)}
  />
{/if}
<ul class="grid" style:--cell="17rem" {@attach settle}>
  {#each offers as offer, index (index)}
    {const { label, detail, icon, why, suggested } = $derived(offer)}
    <li class="row">
      <Choice
        {label}
        {detail}
        {icon}
        {why}
        tone={icon === 'tempted' ? 'dark' : undefined}
        badge={suggested ? 'The MC’s pick' : undefined}
        onclick={() => pick(offer)}
      />
      {#if spoken}<Hear text="{label}. {why ?? detail ?? ''}" />{/if}
    </li>
  {/each}
</ul>

{#if checking}
  {const { label, detail, icon, asks = [], drastic } = $derived(checking)}
  <Dialog title={drastic ? `${label}: are you sure?` : label} {icon} onclose={() => (checking = undefined)}>
    <form class="stack" onsubmit={submit}>
      <p>{detail}</p>
      {#each asks as { field, label, required } (field)}
        <label class="label">
          {label}<input
            bind:value={words[field]}
            {required}
            maxlength={field === 'name' ? limits.name : limits.line}
          />
        </label>
      {/each}
      <button class={['big', drastic ? 'danger' : 'primary']}>{drastic ? 'Yes, I am sure' : 'Done'}</button>
    </form>
  </Dialog>
{/if}

<style>
  ul {
    gap: 6px;
  }
  li {
    align-items: stretch;
    gap: 0;
  }
</style>
