<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { Api } from '../connection/api.ts';
  import { routes } from '../routes.ts';
  import Icon from '../ui/Icon.svelte';
  import Message from '../ui/Message.svelte';
  import Branch from './Branch.svelte';
  import Cinema from './Cinema.svelte';
  import MomentLink from './MomentLink.svelte';
  import { ServedFilm } from './served.svelte.ts';
  import Shares from './Shares.svelte';

  interface Props {
    table: Id;
    key: string;
    moment: string;
    /** This page's own link, without a moment. */
    address: string;
    recap?: boolean;
  }

  const { table, key, moment, address, recap = false }: Props = $props();
  const served = untrack(() => new ServedFilm(Api.of(table, key), moment));
  void served.open();
  onDestroy(() => served.stop());

  const seat = $derived(served.access?.seat);
  const isMc = $derived(served.access?.role === 'mc');
  let branching = $state(false);
</script>

{#if served.failure}
  <Message
    title="This replay cannot be shown"
    text={address.includes(key)
      ? `The link may have been revoked, or the server may be off. ${served.failure}`
      : served.failure}
  >
    <button onclick={() => location.reload()}>Try again</button>
  </Message>
{:else if served.film}
  {const film = $derived(served.film)}
  {const { api } = served}
  {#key film}
    <Cinema {film} {recap} onback={seat ? () => location.assign(routes.table(table, seat)) : undefined}>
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
      {#snippet sharing()}
        <MomentLink
          {api}
          hash="{address}/{film.moment}"
          seated={Boolean(seat)}
          name={film.timeline.state.table.name}
          whole={isMc}
        />
        {#if isMc}<Shares {api} {table} />{/if}
      {/snippet}
    </Cinema>
  {/key}
  {#if branching}<Branch {api} {film} onclose={() => (branching = false)} />{/if}
{:else if served.loaded > 0}
  <Message title="Loading the replay…" text="{served.loaded.toLocaleString()} moments so far." />
{/if}

<style>
  select {
    flex: 0 1 11rem;
  }
</style>
