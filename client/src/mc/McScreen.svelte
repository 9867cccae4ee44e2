<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Rewind } from '@cantina/shared/engine/undo.ts';
  import { presentSeats, standstill } from '@cantina/shared/table/state.ts';
  import Board from '../table/scene/Board.svelte';
  import CatchUp from '../table/feed/CatchUp.svelte';
  import Dock from '../table/actions/Dock.svelte';
  import Halt from '../table/interruptions/Halt.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Scroller from '../table/layout/Scroller.svelte';
  import Shell from '../table/layout/Shell.svelte';
  import { stayAwake } from '../ui/awake.ts';
  import TheSeat from '../storyteller/TheSeat.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import AdventurePanel from './AdventurePanel.svelte';
  import { provideDesk, type Desk } from './desk.ts';
  import TunnelAlarm from '../hosting/TunnelAlarm.svelte';
  import Invitation from './Invitation.svelte';
  import NextSession from './NextSession.svelte';
  import Pace from './Pace.svelte';
  import People from './People.svelte';
  import Prompts from './Prompts.svelte';
  import Rewinding from './Rewinding.svelte';
  import Settings from './Settings.svelte';
  import Spotlight from './Spotlight.svelte';
  import StopSession from './StopSession.svelte';
  import Toolbar from './Toolbar.svelte';
  import Urgent from './Urgent.svelte';
  import Warnings from './Warnings.svelte';

  const { desk }: { desk: Desk } = $props();
  // svelte-ignore state_referenced_locally
  provideDesk(desk);
  $effect(stayAwake);
  const context = useTable();
  const { table, story } = $derived(context.view);
  let open = $state<'invite' | 'people' | 'settings' | 'stop' | 'storyteller'>();
  let thing = $state<Id>();
  let rewind = $state.raw<Rewind>();
  const onclose = (): void => void (open = undefined);

  // What only the desk can deal with brings it back to the front.
  const inArena = $derived(context.arena && !standstill(table) && Object.keys(table.knocks).length === 0);
  const practice = $derived(presentSeats(table).some(({ bot }) => bot) && !table.owner);
  const turn = $derived(context.screens.overview.whoseTurn?.(context.view.game));
  const gathering = $derived(
    !practice &&
      !turn &&
      table.session.number === 1 &&
      !story.scene &&
      !context.source.feed.some(({ lines }) => lines.some(({ dice }) => dice?.verdict)),
  );
  const needs = $derived(
    [
      standstill(table),
      turn && !context.cast.some(({ id }) => id === turn.id) && turn.id,
      ...context.waiting
        .filter(({ on, character }) => on === 'mc' || context.owns(character))
        .map(({ prompt }) => prompt),

      story.scene?.reading && story.scene.id,
    ]
      .filter(Boolean)
      .join(),
  );
</script>

{#snippet invitation()}
  <section class="panel stack">
    <h2>Invite your players</h2>
    <Invitation />
  </section>
{/snippet}

{#snippet run()}
  <Toolbar onundo={() => (rewind = { type: 'undo' })} />
  <TunnelAlarm oninvite={() => (open = 'invite')} />
  <Urgent onundo={(entry) => (rewind = { type: 'undo', entry })} />
  <Scroller label="Your desk" top={needs}>
    {#if !table.session.open}<NextSession />{:else}<Halt />{/if}
    {#if context.told}
      <TheSeat />
    {:else if context.arena}
      <!-- A game of armies is always on its map, so its adventure is run from beside it. -->
      {#if context.arena.noHeroes && (story.scene?.source ?? story.vote) && !standstill(table)}<AdventurePanel
        />{/if}
      <context.arena.Side />
    {:else if !standstill(table)}
      <CatchUp />
      {#if !story.scene?.reading}<Prompts />{/if}
      {#if practice}<Hint id="practice">
          You are the MC and the heroes are bots. Pick an adventure, or tap a hero to give them a go.
        </Hint>{/if}
      {#if gathering && context.cast.length === 0}{@render invitation()}{/if}
      {#if !story.scene?.reading}
        {#if desk.Panel}<desk.Panel />{/if}
        {#if !turn}<Spotlight />{/if}
      {/if}
      <AdventurePanel />
      {#if story.scene?.reading}<Prompts />{/if}
      {#if gathering && context.cast.length > 0}{@render invitation()}{/if}
    {/if}
  </Scroller>
{/snippet}

{#snippet board()}
  <Scroller label="The table">
    <Board onpick={(id) => (thing = id)} />
    {#if context.cast.length > 0}<Hint id="tap-things">
        Tap a hero, or anything in the scene, to act for it or change it.
      </Hint>{/if}
    <Pace />
  </Scroller>
  {#if context.own.length > 0 && !standstill(table) && !story.scene?.reading}<Dock />{/if}
{/snippet}

{#snippet arena()}{#if context.arena}<context.arena.Main />{/if}{/snippet}

<Shell
  main={inArena ? { label: 'Table', icon: 'map', body: arena } : { label: 'Desk', icon: 'mc', body: run }}
  side={inArena
    ? { label: 'Desk', icon: 'mc', body: run }
    : { label: 'Table', icon: 'scene', body: context.arena ? arena : board }}
  columns={inArena ? '2.6fr 1.2fr 1fr' : '1.3fr 1.4fr 1fr'}
  attention={needs + Object.keys(table.knocks).join()}
  onrewind={(entry) => (rewind = { type: context.cancelled.has(entry) ? 'redo' : 'undo', entry })}
>
  {#snippet bar()}<button class="quiet tile" onclick={() => (open = 'invite')}>
      <Icon name="invite" />Invite
    </button>{/snippet}
  {#snippet menu(close)}
    {const go = $derived((page: typeof open) => () => [close(), (open = page)])}
    <Choice
      label="People"
      detail="Lock the door, mute, remove, hand over"
      icon="people"
      onclick={go('people')}
    />
    <Choice
      label="Table settings"
      detail="Ask first, real dice, whispers, delete"
      icon="settings"
      onclick={go('settings')}
    />
    {#if context.screens.overview.hasStoryteller && !context.told}
      <Choice
        label="Hand over to the storyteller"
        detail="It carries on from here, until you take the seat back"
        icon="storyteller"
        onclick={go('storyteller')}
      />
    {/if}
    {#if table.session.open}<Choice
        label="Stop for tonight"
        detail="Even in the middle of a battle"
        icon="moon"
        onclick={go('stop')}
      />{/if}
  {/snippet}
</Shell>

{#if open === 'invite'}
  <Dialog title="Invite your players" icon="invite" {onclose}><Invitation replaceable /></Dialog>
{:else if open === 'people'}
  <People {onclose} />
{:else if open === 'settings'}
  <Settings rollSettings={desk.rollSettings} {onclose} />
{:else if open === 'stop'}
  <StopSession closing={desk.closing?.(context.view) ?? []} {onclose} />
{:else if open === 'storyteller'}
  <Confirm
    title="Hand over to the storyteller?"
    yes="Hand over"
    onyes={() => context.send({ type: 'storyteller', on: true })}
    {onclose}
  >
    {#if context.arena?.noHeroes}
      <p>
        It referees from here. Between battles it offers the players the ready-made ones. To command a side
        yourself, open the invitation.
      </p>
    {:else}
      <p>
        It plays on from this scene. After an ending it offers the players every adventure, yours too, by
        title and pitch. To be a hero yourself, open the invitation.
      </p>
    {/if}
  </Confirm>
{/if}
<Warnings />
{#if thing}<desk.Editor {thing} onclose={() => (thing = undefined)} />{/if}
{#if rewind}<Rewinding {rewind} onclose={() => (rewind = undefined)} />{/if}
