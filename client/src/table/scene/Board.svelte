<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Clocks from './Clocks.svelte';
  import Party from './Party.svelte';
  import Picture from './Picture.svelte';
  import { useTable } from '../context.svelte.ts';
  import Retired from './Retired.svelte';
  import Scene from './Scene.svelte';
  import Temptation from '../interruptions/Temptation.svelte';

  /** With no `onpick`, tapping a character shows their sheet. */
  const { onpick, children }: { onpick?: (thing: Id) => void; children?: Snippet } = $props();
  const context = useTable();
  const { World, Sheet } = context.screens;
  let looking = $state<Id>();
  const member = $derived(context.screens.overview.cast(context.view.game).find(({ id }) => id === looking));
</script>

{#each context.waiting as { prompt, status, temptation } (prompt)}
  {#if temptation}<div class="watched"><Temptation title={status} {temptation} /></div>{/if}
{/each}
{#if context.view.table.picture}<Picture hash={context.view.table.picture} />{/if}
<Scene><World {onpick} /></Scene>
<Clocks />
{@render children?.()}
<Party onpick={onpick ?? ((id) => (looking = id))} />
<Retired onpick={(id) => (looking = id)} />

{#if member}
  <Dialog title={member.kind} onclose={() => (looking = undefined)}><Sheet character={member.id} /></Dialog>
{/if}

<style>
  .watched {
    overflow: hidden;
    border: 2px solid #ff3b4e;
    border-radius: var(--radius);
  }
</style>
