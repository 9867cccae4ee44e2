<script lang="ts">
  import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
  import { treasure } from '@cantina/shared/story/look-things.ts';
  import Fitted from '../art/Fitted.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Hear from '../ui/Hear.svelte';
  import { dressingOf } from './dressing.ts';
  import LookButton from './LookButton.svelte';

  /** Something that a hero carries, on their sheet. */
  const { name }: { name: string } = $props();
  const context = useTable();
  const thing = $derived(treasure(name));
</script>

<div class="row">
  <LookButton dressing={dressingOf(context, thing)}>
    <Fitted look={lookFor(context.view.table, thing)} width={44} />
  </LookButton>
  <b class="grow">{name}</b>
  <Hear text={name} />
</div>
