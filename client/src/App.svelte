<script lang="ts">
  import { links } from '@cantina/shared/protocol/messages.ts';
  import { heldSeat, holdKey, tabsSeat } from './connection/keyring.ts';
  import Join from './home/Join.svelte';
  import WayIn from './home/WayIn.svelte';
  import { partsOf, routes, tabs } from './routes.ts';
  import { guardDoubleTap } from './ui/double-tap.ts';
  import { layers } from './ui/layers.svelte.ts';
  import Lazy from './ui/Lazy.svelte';
  import Message from './ui/Message.svelte';
  import Notice from './ui/Notice.svelte';
  import { messageOf } from './ui/notices.svelte.ts';
  import { remember } from './ui/storage.ts';

  let hash = $state(location.hash);
  const [page, first = '', second = '', third = ''] = $derived(partsOf(hash));
  const held = $derived(page === 'table' ? heldSeat(first, second) : tabsSeat(first));

  // Keys leave the address bar at once, as screens get shared on calls.
  $effect(() => {
    if (page !== 'host') return;
    remember('host', first);
    location.replace(routes.home);
  });

  async function takeSeat(): Promise<void> {
    const { table, seat } = await holdKey(first, second);
    location.replace(routes.table(table, seat));
  }
</script>

<svelte:window
  onhashchange={() => (hash = location.hash)}
  onpopstate={() => layers.travelled()}
  onpointerdowncapture={guardDoubleTap}
  onpointerupcapture={guardDoubleTap}
  onclickcapture={guardDoubleTap}
/>

{#key hash}
  {#if page === 'join'}
    <Join invite={first} />
  {:else if page === 'seat'}
    {#await takeSeat() catch error}
      <Message title="That link did not work" text={messageOf(error)}>
        <WayIn table={first} />
        <button onclick={() => location.reload()}>Try the link again</button>
      </Message>
    {/await}
  {:else if page === 'shared'}
    <Lazy load={() => import('./replay/ReplayPage.svelte')}>
      {#snippet children({ default: ReplayPage })}
        {const tab = $derived(tabs.find((each) => each === third))}
        {const link = $derived(links.shared(first, second))}
        <ReplayPage
          table={first}
          key={second}
          tab={tab ?? 'replay'}
          moment={tab ? '' : third}
          addresses={{ storybook: `${link}/storybook`, film: `${link}/film`, replay: link }}
        />
      {/snippet}
    </Lazy>
  {:else if page === 'table' || page === 'replay' || page === 'recap' || page === 'film'}
    {#if !held}
      <Message
        title="This browser has no seat at that table"
        text="The table’s invitation will ask who you are. If you are the MC, open the host link."
      >
        <WayIn table={first} />
      </Message>
    {:else if page === 'table'}
      <Lazy load={() => import('./table/layout/TablePage.svelte')}>
        {#snippet children({ default: TablePage })}<TablePage {held} />{/snippet}
      </Lazy>
    {:else}
      <Lazy load={() => import('./replay/ReplayPage.svelte')}>
        {#snippet children({ default: ReplayPage })}
          <ReplayPage
            table={first}
            key={held.key}
            moment={second}
            tab={page === 'recap' ? 'storybook' : page}
            addresses={{
              storybook: routes.recap(first),
              film: routes.film(first),
              replay: routes.replay(first),
            }}
          />
        {/snippet}
      </Lazy>
    {/if}
  {:else if page !== 'host'}
    <Lazy load={() => import('./home/Home.svelte')}>
      {#snippet children({ default: Home })}<Home />{/snippet}
    </Lazy>
  {/if}
{/key}
<Notice />
