<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
  import JustFound from '../../things/JustFound.svelte';
  import { useTable } from '../context.svelte.ts';
  import ActorDialog from './ActorDialog.svelte';
  import Clocks from './Clocks.svelte';
  import Others from './Others.svelte';
  import Party from './Party.svelte';
  import Retired from './Retired.svelte';
  import Shown from './Shown.svelte';
  import Subtitles from './Subtitles.svelte';
  import Theatre from './Theatre.svelte';

  /** With no `onpick`, tapping a figure gives a closer look. */
  const { onpick }: { onpick?: (thing: Id) => void } = $props();
  const context = useTable();
  const { Tapped = ActorDialog } = context.screens;
  let looking = $state<Id>();
  const look = (thing: Id): void => void (looking = thing);

  function onactor({ id, of, members = [] }: Actor): void {
    if (onpick && members.length < 2) onpick(of ?? id);
    else look(id);
  }
</script>

<!-- A TV cannot scroll, so there a picture takes the stage's place. -->
{#if context.onTv && sheetOf(context.view.table) && !context.view.story.scene?.reading}
  <Shown fills /><Subtitles />
{:else}
  {#if !context.onTv}<Shown />{/if}
  <Theatre {onactor} {onpick} />
{/if}
{#if !context.onTv}
  <JustFound />
  {#if context.isMc}<Clocks />{/if}
  {#if !context.screens.floor?.(context.view)}<Others {onactor} />{/if}
  <Party onpick={onpick ?? look} />
  <Retired onpick={look} />
{/if}

{#if looking}<Tapped thing={looking} onclose={() => (looking = undefined)} />{/if}
