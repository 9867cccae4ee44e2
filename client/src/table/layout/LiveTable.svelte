<script lang="ts">
  import type { State } from '@cantina/shared/table/state.ts';
  import type { Live } from '../../connection/live.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Interruptions from '../interruptions/Interruptions.svelte';
  import type { GameScreens } from '../screens.ts';
  import { TableContext, provideTable } from '../context.svelte.ts';
  import { provideOpening } from '../feed/opening.svelte.ts';
  import PlayerScreen from './PlayerScreen.svelte';
  import Announcer from '../scene/Announcer.svelte';
  import Curtain from '../scene/Curtain.svelte';

  const { live, screens, first }: { live: Live; screens: GameScreens; first: State } = $props();
  const role = $derived(live.view?.table.seats[live.held.seat]?.role ?? 'watcher');

  // svelte-ignore state_referenced_locally
  const context = provideTable(
    new TableContext(screens, {
      live,
      get view() {
        return live.view ?? first;
      },
      get viewer() {
        return { seat: live.held.seat, role };
      },
      get feed() {
        return live.feed;
      },
      get fresh() {
        return live.fresh;
      },
      before: (item) => live.api.get(`/feed?before=${item}`),
      picture: (hash) => live.api.picture(hash),
    }),
  );
  const opening = provideOpening(context);
</script>

{#if role === 'mc'}
  <Lazy load={() => Promise.all([import('../../mc/McScreen.svelte'), screens.desk()])}>
    {#snippet children([{ default: McScreen }, desk])}<McScreen {desk} />{/snippet}
  </Lazy>
{:else if role === 'watcher'}
  <Lazy load={() => import('./WatcherScreen.svelte')}>
    {#snippet children({ default: WatcherScreen })}<WatcherScreen />{/snippet}
  </Lazy>
{:else}
  <PlayerScreen />
{/if}
<Announcer />
{#if live.cheers.rising.length > 0}
  <!-- A cheer whose script does not arrive is simply missed. -->
  {#await import('../cheers/CheersRising.svelte') then { default: CheersRising }}<CheersRising
    />{:catch}{/await}
{/if}
{#if opening.playing}
  {const session = $derived(opening.playing)}
  {#await import('../../film/LiveOpener.svelte') then { default: LiveOpener }}<LiveOpener
      {session}
    />{:catch}{/await}
{/if}
<Curtain />
<Interruptions />
