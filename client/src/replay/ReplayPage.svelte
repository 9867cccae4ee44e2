<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Access } from '@cantina/shared/protocol/messages.ts';
  import { Api } from '../connection/api.ts';
  import type { Tab } from '../routes.ts';
  import Message from '../ui/Message.svelte';
  import { messageOf } from '../ui/notices.svelte.ts';
  import ServedCinema from './ServedCinema.svelte';

  interface Props {
    table: Id;
    key: string;
    tab: Tab;
    moment: string;
    /** Each tab's own link. The replay's may be followed by a moment. */
    addresses: Record<Tab, string>;
  }

  const { table, key, tab, moment, addresses }: Props = $props();
  const api = untrack(() => Api.of(table, key));
</script>

{#snippet failed(why: string)}
  <Message
    title="This {tab} cannot be shown"
    text={addresses.replay.includes(key)
      ? `The link may have been revoked, or the server may be off. ${why}`
      : why}
  >
    <button onclick={() => location.reload()}>Try again</button>
  </Message>
{/snippet}

{#await api.get<Access>('') then access}
  <ServedCinema {api} {access} {table} {tab} {moment} {addresses} {failed} />
{:catch error}
  {@render failed(messageOf(error))}
{/await}
