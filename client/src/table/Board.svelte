<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Clocks from './Clocks.svelte';
  import Party from './Party.svelte';
  import Picture from './Picture.svelte';
  import { usePlace } from './place.svelte.ts';
  import Retired from './Retired.svelte';
  import Scene from './Scene.svelte';
  import Temptation from './Temptation.svelte';

  /** With no `onpick`, tapping a character shows their sheet. */
  const { onpick, children }: { onpick?: (thing: Id) => void; children?: Snippet } = $props();
  const place = usePlace();
  const { World, Sheet } = place.kit;
  let looking = $state<Id>();
  const member = $derived(place.kit.presence.cast(place.view.game).find(({ id }) => id === looking));
</script>

{#each place.waiting as { prompt, status, temptation } (prompt)}
  {#if temptation}<div class="watched"><Temptation title={status} {temptation} /></div>{/if}
{/each}
{#if place.view.table.picture}<Picture hash={place.view.table.picture} />{/if}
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
