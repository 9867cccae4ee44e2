<script lang="ts">
  import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
  import BookButton from '../../book/BookButton.svelte';
  import FavouriteButton from '../../moments/FavouriteButton.svelte';
  import { routes } from '../../routes.ts';
  import { settle } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';

  const context = useTable();
  const { paused, session } = $derived(context.view.table);
  const owns = $derived(isOwner(context.view.table, context.viewer.seat));
</script>

{#if paused}
  <div class="panel stack centred halt">
    <Icon name="pause" size={56} />
    <h2>Let’s take a moment</h2>
    <p>Someone asked for a pause. Nobody is told who, and nobody has to say why.</p>
    {#if context.isMc}
      <p>Ask whether anything should change or be skipped. Anyone can whisper to you.</p>
      <button class="primary big" onclick={() => context.send({ type: 'resume' })}>Carry on</button>
    {:else if context.live && context.told && context.viewer.role === 'player'}
      <p>Talk about it together, or fetch a grown-up. Carry on when everyone is happy to.</p>
      <button class="primary big" onclick={() => context.send({ type: 'resume' })} {@attach settle}>
        Carry on
      </button>
    {:else if context.live && !context.told}
      <p>You can whisper to the MC under Story. The MC starts the game again.</p>
    {/if}
  </div>
{:else if !session.open}
  <div class="panel stack centred halt">
    <Icon name="moon" size={56} />
    <h2>That is all for tonight</h2>
    {#if session.note}<p class="prose">“{session.note}”</p>{/if}
    <p>Everything is saved, just as you left it.</p>
    {#if context.live}
      {#if owns}
        <button class="primary big" onclick={() => context.send({ type: 'start-session' })} {@attach settle}>
          Play again
        </button>
      {/if}
      <FavouriteButton class={context.isMc || owns ? '' : 'primary big'} />
      <a
        class={['button', { 'primary big': context.isMc || context.viewer.role === 'watcher' }]}
        href={routes.film(context.live.held.table)}
      >
        <Icon name="film" />Watch the film
      </a>
      <BookButton label="Look through the book" />
      <a class="button" href={routes.recap(context.live.held.table)}>
        <Icon name="recap" />Read the story so far
      </a>
      <a class="button" href={routes.replay(context.live.held.table)}><Icon name="play" />Watch the replay</a>
    {/if}
  </div>
{/if}

<style>
  .halt {
    padding: 24px 16px;
    border-color: var(--edge);
    background: var(--raised);
  }
</style>
