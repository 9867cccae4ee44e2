<script lang="ts">
  import { seatName } from '@cantina/shared/table/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Picture from '../art/Picture.svelte';
  import UsePicture from './UsePicture.svelte';

  const context = useTable();
  const { table } = $derived(context.view);
  const [first, ...others] = $derived(Object.entries(table.handedIn));
  let using = $state<string>();
  const onclose = (): void => void (using = undefined);
</script>

{#if first}
  {const [hash, { seat, name }] = $derived(first)}
  <div class="panel urgent row">
    <Picture {hash} />
    <p class="grow">
      <b>{seatName(table, seat)}</b> sent you “{name}”.
      {#if others.length > 0}<small class="muted">{others.length} more waiting</small>{/if}
    </p>
    <button class="primary" onclick={() => (using = hash)}>Have a look</button>
  </div>
{/if}
{#if using && using in table.pictures}<UsePicture picture={using} onused={onclose} {onclose} />{/if}

<style>
  .panel {
    flex: none;
    padding: 6px;
  }
  small {
    display: block;
  }
</style>
