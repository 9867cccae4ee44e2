<script lang="ts">
  import { isOwner } from '@cantina/shared/table/storyteller/owner.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';

  /** Before a story begins, the table's owner gathers a party. */
  const context = useTable();
  let inviting = $state(false);
</script>

{#if isOwner(context.view.table, context.viewer.seat)}
  <div class="row tight">
    <button class="grow" onclick={() => (inviting = true)}><Icon name="invite" />Invite friends</button>
    <button class="grow" onclick={() => context.send({ type: 'add-companion' })}>
      <Icon name="add" />Add a bot
    </button>
  </div>
{/if}
{#if inviting}
  <Lazy load={() => import('./OwnerPage.svelte')}>
    {#snippet children({ default: OwnerPage })}<OwnerPage
        page="invite"
        onclose={() => (inviting = false)}
      />{/snippet}
  </Lazy>
{/if}
