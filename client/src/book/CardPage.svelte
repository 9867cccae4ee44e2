<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Card, When } from '@cantina/shared/story/book/card.ts';
  import { routes } from '../routes.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hear from '../ui/Hear.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import TextForm from '../ui/TextForm.svelte';
  import { useBook } from './book.svelte.ts';
  import CardFace from './CardFace.svelte';
  import { kinds, standingOf } from './kinds.ts';

  const { card, onopen, onclose }: { card: Card; onopen: (card: Id) => void; onclose: () => void } = $props();
  const [context, live, book] = [useTable(), useLive(), useBook()];
  // svelte-ignore state_referenced_locally
  const draft = useDraft(`card-line.${card.id}`, '');
  const own = $derived(card.added.find(({ seat }) => seat === context.viewer.seat));
  const linked = $derived(book.cards.filter(({ id, about }) => about === card.id || id === card.about));
  const mayAdd = $derived(context.viewer.role === 'player' && !context.seat?.muted);
  const story = $derived<(When & { text: string })[]>([
    ...(card.first ? [{ ...card.first, text: kinds[card.kind].first }] : []),
    ...card.happenings.filter(({ entry }) => entry !== card.first?.entry || card.kind === 'thing'),
  ]);
  const add = (text: string, seat?: Id): Promise<boolean> =>
    context.send({ type: 'add-to-card', card: card.id, text, seat });
</script>

{#snippet moment(text: string, { entry, session, scene }: When)}
  <li>
    <a class="row" href={routes.replay(live.held.table, entry)}>
      <span class="grow">
        {text}<small class="muted">
          Session {session}{scene && card.kind !== 'place' ? `, ${scene}` : ''}
        </small>
      </span>
      <Icon name="film" size={20} /><span class="unseen">Watch it in the replay</span>
    </a>
  </li>
{/snippet}

<Dialog title={card.name} icon={kinds[card.kind].icon} {onclose}>
  <div class={card.kind === 'place' ? 'stack' : 'row top'}>
    <CardFace {card} size={card.kind === 'thread' ? 64 : 128} wide={card.kind === 'place'} />
    <div class="stack tight grow">
      <p class="wrap tight">
        <span class={['badge', { good: card.here }]}>{standingOf(card)}</span>
        {#each card.marks as mark, at (at)}<span class="badge mixed">{mark}</span>{/each}
      </p>
      {#if card.line}<p class="line">{card.line}</p>{/if}
    </div>
    <Hear text="{card.name}. {card.line}" />
  </div>
  {#if context.isMc}
    <Lazy load={() => import('./CardTools.svelte')}>
      {#snippet children({ default: CardTools })}<CardTools {card} {onclose} />{/snippet}
    </Lazy>
  {/if}
  {#each linked as other (other.id)}
    <Choice
      label={other.name}
      detail={other.shown || other.first ? standingOf(other) : 'Only you know'}
      onclick={() => onopen(other.id)}
    >
      <CardFace card={other} size={40} />
    </Choice>
  {/each}
  {#each card.added as { seat, by, text }, at (at)}
    <div class="panel row said">
      <p class="grow">“{text}” <small class="muted">{by}</small></p>
      {#if context.isMc || seat === context.viewer.seat}
        <IconButton icon="delete" label="Take out the line by {by}" onclick={() => add('', seat)} />
      {/if}
    </div>
  {/each}
  {#if mayAdd}
    <TextForm
      label={own ? 'Say something else instead' : 'Add a line of your own'}
      action={own ? 'Change' : 'Add'}
      most={limits.line}
      {draft}
      onsubmit={(text) => add(text)}
    />
  {/if}
  {#if card.last}
    <h3>What happened</h3>
    <ol>
      {#each story as each, at (at)}{@render moment(each.text, each)}{/each}
      {#if !card.here && card.kind !== 'thing'}{@render moment('Last seen', card.last)}{/if}
    </ol>
  {/if}
</Dialog>

<style>
  .top {
    align-items: start;
    gap: 12px;
  }
  .line {
    font-size: 1.1rem;
  }
  .said {
    padding: 4px 4px 4px 12px;
    min-height: var(--target);
  }
  ol {
    margin: -6px 0 0 5px;
    border-left: 2px solid var(--line);
  }
  a {
    position: relative;
    min-height: var(--target);
    padding: 4px 0 4px 14px;
    text-decoration: none;
  }
  a::before {
    position: absolute;
    top: 10px;
    left: -6px;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }
  a .grow {
    color: var(--text);
  }
  a small {
    display: block;
  }
</style>
