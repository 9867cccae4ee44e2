<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Access } from '@cantina/shared/protocol/messages.ts';
  import type { Api } from '../connection/api.ts';
  import { routes, type Tab } from '../routes.ts';
  import EditButton from '../storybook/editing/EditButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import Branch from './Branch.svelte';
  import Cinema from './Cinema.svelte';
  import MomentLink from './MomentLink.svelte';
  import { ServedReplay } from './served.svelte.ts';
  import Shares from './Shares.svelte';
  import { servedStory } from './story.ts';

  interface Props {
    api: Api;
    access: Access;
    table: Id;
    tab: Tab;
    moment: string;
    addresses: Record<Tab, string>;
    failed: Snippet<[why: string]>;
  }

  const { api, access, table, tab, moment, addresses, failed }: Props = $props();
  const [story, served] = untrack(
    () => [servedStory(api, access), new ServedReplay(api, access, moment)] as const,
  );
  onDestroy(() => served.stop());

  const { seat } = $derived(access);
  const isMc = $derived(access.role === 'mc');
  let branching = $state(false);
</script>

{#if served.failure}
  {@render failed(served.failure)}
{:else}
  <Cinema
    {story}
    replay={served.replay}
    loaded={served.loaded}
    onwant={() => served.want()}
    first={tab}
    secrets={access.revealed}
    ontab={(next) => history.replaceState(history.state, '', addresses[next])}
    onback={seat ? () => location.assign(routes.table(table, seat)) : undefined}
  >
    {#snippet tools()}
      {#if isMc}
        <select
          aria-label="Look through"
          value={served.as}
          onchange={({ currentTarget }) => served.open(served.choices[currentTarget.selectedIndex])}
        >
          {#each served.choices as { as, label } (as)}<option value={as}>{label}</option>{/each}
        </select>
        <button onclick={() => (branching = true)}><Icon name="branch" />What if…</button>
      {/if}
    {/snippet}
    {#snippet editor(onedited)}
      {#if isMc}<EditButton {api} {onedited} />{/if}
    {/snippet}
    {#snippet sharing(replay, open, audience)}
      {#if isMc || access.owner}<Shares {api} {table} tab={open} {audience} />{/if}
      <MomentLink
        {api}
        hash={open === 'replay' ? `${addresses.replay}/${replay.moment}` : addresses[open]}
        to={open === 'replay' ? 'this moment' : `the ${open}`}
        seated={Boolean(seat)}
        name={story.name}
        whole={isMc}
      />
    {/snippet}
  </Cinema>
  {#if branching && served.replay}<Branch
      {api}
      replay={served.replay}
      onclose={() => (branching = false)}
    />{/if}
{/if}

<style>
  select {
    flex: 0 1 11rem;
  }
</style>
