<script lang="ts">
  import type { Carrier } from '@cantina/shared/table/things/state.ts';
  import Portrait from '../art/Portrait.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    carriers: readonly Carrier[];
    label?: (carrier: Carrier) => string;
    detail?: (carrier: Carrier) => string | undefined;
    why?: (carrier: Carrier) => string | undefined;
    onpick: (carrier: Carrier) => unknown;
  }

  const { carriers, label = ({ name }) => name, detail, why, onpick }: Props = $props();
  const context = useTable();
</script>

<div class="grid" style:--cell="12rem">
  {#each carriers as carrier (carrier.id)}
    {const look = $derived(context.lookOf(carrier.id))}
    <Choice
      label={label(carrier)}
      detail={detail?.(carrier)}
      why={why?.(carrier)}
      onclick={() => onpick(carrier)}
    >
      {#if look}<Portrait {look} size={40} />{/if}
    </Choice>
  {/each}
</div>
