<script lang="ts">
  import type { State } from '@cantina/shared/table/state.ts';
  import type { Live } from '../connection/live.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Interruptions from './Interruptions.svelte';
  import type { GameKit } from './kit.ts';
  import { Place, providePlace } from './place.svelte.ts';
  import PlayerScreen from './PlayerScreen.svelte';
  import Stage from './Stage.svelte';

  const { live, kit, first }: { live: Live; kit: GameKit; first: State } = $props();
  const role = $derived(live.view?.table.seats[live.held.seat]?.role ?? 'watcher');

  // svelte-ignore state_referenced_locally
  providePlace(
    new Place(kit, {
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
      picture: async (hash) => (await live.api.fetch('GET', `/pictures/${hash}`)).blob(),
    }),
  );
</script>

{#if role === 'mc'}
  <Lazy load={() => Promise.all([import('../mc/McScreen.svelte'), kit.desk()])}>
    {#snippet children([{ default: McScreen }, desk])}<McScreen {desk} />{/snippet}
  </Lazy>
{:else if role === 'watcher'}
  <Lazy load={() => import('./WatcherScreen.svelte')}>
    {#snippet children({ default: WatcherScreen })}<WatcherScreen />{/snippet}
  </Lazy>
{:else}
  <PlayerScreen />
{/if}
<Stage />
<Interruptions />
