<script lang="ts">
  import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
  import { standstill } from '@cantina/shared/table/state.ts';
  import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
  import { pages, type Page } from '../../storyteller/pages.ts';
  import Choice from '../../ui/Choice.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { statusOf } from '../status.ts';
  import Board from '../scene/Board.svelte';
  import SheetTabs from '../../things/SheetTabs.svelte';
  import CatchUp from '../feed/CatchUp.svelte';
  import Dock from '../actions/Dock.svelte';
  import Halt from '../interruptions/Halt.svelte';
  import { useTable } from '../context.svelte.ts';
  import OwnSheets from './OwnSheets.svelte';
  import Scroller from './Scroller.svelte';
  import Shell from './Shell.svelte';

  const context = useTable();
  const { Creator } = context.screens;
  const { table, story } = $derived(context.view);
  let open = $state<Page>();
  const halted = $derived(standstill(table));
  const prompts = $derived(
    context.waiting.filter(({ character, on }) => on === 'player' && context.owns(character)),
  );
  const news = $derived(
    [story.scene?.id, sheetOf(table), table.session.number, context.own.length, prompts[0]?.prompt].join(),
  );
  const attention = $derived(
    halted ??
      prompts[0]?.prompt ??
      (context.told && statusOf(context).yours ? story.ask?.id : undefined) ??
      (story.scene?.reading ? story.scene.id : (sheetOf(table) ?? '')),
  );
</script>

{#snippet play()}
  <Scroller label="The table" top={news}>
    <CatchUp shown={!halted && !context.seat?.little && context.own.length > 0} />
    {#if halted}
      <Halt />
    {:else if context.own.length === 0}
      <Creator ondone={() => undefined} />
    {:else}
      <Board />
    {/if}
  </Scroller>
  {#if !halted && context.own.length > 0 && (!story.scene?.reading || prompts.length > 0 || context.told)}<Dock
    />{/if}
{/snippet}

{#snippet sheets()}
  <Scroller label="Your sheet"><OwnSheets /></Scroller>
{/snippet}

{#snippet arena()}{#if context.arena}<context.arena.Main />{/if}{/snippet}

{#snippet beside()}
  {#if context.arena}
    <Scroller label={context.arena.sideLabel}>
      {#if context.arena.noHeroes && context.own[0]}
        <SheetTabs character={context.own[0].id} label="Sides"><context.arena.Side /></SheetTabs>
      {:else}
        <context.arena.Side />
      {/if}
    </Scroller>
  {/if}
{/snippet}

<Shell
  main={{ label: 'Play', icon: 'dice', body: context.arena && !halted ? arena : play }}
  side={{
    label: context.arena?.sideLabel ?? 'Hero',
    icon: context.arena?.noHeroes ? 'allies' : 'hero',
    body: context.arena ? beside : sheets,
  }}
  columns={context.arena ? '2.6fr 1fr 1fr' : '1.7fr 1fr 1fr'}
  {attention}
>
  {#snippet menu(close)}
    {#each isOwner(table, context.viewer.seat) ? pages : [] as { page, ...choice } (page)}
      {#if page !== 'stop' || table.session.open}<Choice
          {...choice}
          onclick={() => [close(), (open = page)]}
        />{/if}
    {/each}
  {/snippet}
</Shell>

{#if open}
  {const page = $derived(open)}
  <Lazy load={() => import('../../storyteller/OwnerPage.svelte')}>
    {#snippet children({ default: OwnerPage })}<OwnerPage
        {page}
        onclose={() => (open = undefined)}
      />{/snippet}
  </Lazy>
{/if}
