<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import { dressingOf, type Dressing } from '../looks/dressing.ts';
  import LookButton from '../looks/LookButton.svelte';
  import MoveOn from '../mc/MoveOn.svelte';
  import GiveThing from '../things/GiveThing.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import CardForm from './CardForm.svelte';
  import { rewriting } from './kinds.ts';

  /** What the MC can do with a card. */
  const { card, onclose }: { card: Card; onclose: () => void } = $props();
  const context = useTable();
  const { id, kind, name, usual, backdrop, mood, first, here, shown } = $derived(card);
  let page = $state<'change' | 'thread' | 'delete' | 'go' | 'give'>();
  const back = (): void => void (page = undefined);
  const scene = $derived<Intent>({ type: 'set-scene', title: name, backdrop, mood });

  const dressing = $derived.by((): Dressing | undefined => {
    const plain = usual && dressingOf(context, { id, name, look: usual });
    // A look reaches the table with a shown card, and this one may have only filled itself.
    const pick: Dressing['pick'] = (look) =>
      context.send({ type: 'together', intents: [rewriting(card, {}), { type: 'set-look', name, look }] });
    return plain && { ...plain, pick };
  });

  async function bringOn(): Promise<void> {
    const told = `${name} is in the scene.`;
    if (await context.send({ type: 'bring-on', name })) notices.show(told, 'good');
  }
</script>

{#if card.secret}
  <p class="panel prose secret"><b><Icon name="hidden" size={16} /> Only you see this</b>{card.secret}</p>
{/if}
{#if first && !shown && card.line}<p class="muted">The table cannot read the line above.</p>{/if}
<div class="wrap tight">
  {#if kind === 'thread'}
    <button class="primary" onclick={() => context.send(rewriting(card, { done: !card.done }))}>
      {card.done ? 'Open it again' : 'Tie it up'}
    </button>
  {:else if !here && kind === 'place'}
    <button class="primary" onclick={() => (page = 'go')}>{first ? 'Go back there' : 'Go there'}</button>
  {:else if kind === 'thing'}
    <button class="primary" onclick={() => (page = 'give')}>Give it to…</button>
  {:else if !here}
    <button class="primary" onclick={bringOn}>{first ? 'Bring back' : 'Bring on'}</button>
  {/if}
  {#if !shown}
    <button onclick={() => context.send(rewriting(card, { shown: true }))}>
      <Icon name="watch" />Show the table
    </button>
  {/if}
  <button onclick={() => (page = 'change')}><Icon name="edit" size={20} />Write on it</button>
  {#if kind !== 'thread'}
    <button onclick={() => (page = 'thread')}><Icon name="thread" size={20} />Add a thread</button>
  {/if}
  <LookButton {dressing} />
  <IconButton icon="delete" label="Delete this card" onclick={() => (page = 'delete')} />
</div>

{#if page === 'change'}
  <CardForm {card} {kind} onclose={back} />
{:else if page === 'thread'}
  <CardForm kind="thread" about={card} onclose={back} />
{:else if page === 'go'}
  <MoveOn {scene} afresh={false} onclose={back} />
{:else if page === 'give'}
  <GiveThing {name} onclose={back} />
{:else if page === 'delete'}
  <Confirm
    title="Delete the card “{name}”?"
    yes="Delete it"
    onyes={() => context.send({ type: 'delete-card', card: id }).then(onclose)}
    onclose={back}
  >
    <p>Your words and the players’ lines go with it, and Undo does not bring them back.</p>
    {#if first}<p>
        The replay keeps what happened. If it comes into the story again, it gets a new card.
      </p>{/if}
  </Confirm>
{/if}

<style>
  .secret {
    --tone: var(--secret);
    border-style: dashed;
  }
  b {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--secret);
    font-size: 0.875rem;
  }
</style>
