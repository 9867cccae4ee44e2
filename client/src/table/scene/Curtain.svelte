<script lang="ts">
  import { standstill } from '@cantina/shared/table/state.ts';
  import { settle } from '../../ui/arrival.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { recall, remember } from '../../ui/storage.ts';
  import { useLive, useTable } from '../context.svelte.ts';
  import { useShow } from './show.svelte.ts';

  /** The finale, once for each seat. It waits through a reload, and one tap puts it away. */
  const [context, live, show] = [useTable(), useLive(), useShow()];
  const memory = `finale.${live.held.table}.${live.held.seat}`;
  const { finale } = $derived(show);
  let seen = $state(recall(memory, ''));

  function onclose(): void {
    remember(memory, (seen = finale?.item ?? ''));
  }
</script>

{#if finale && finale.item !== seen && !context.onTv && !standstill(context.view.table)}
  <Modal label={finale.title} look="full" {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack grow" tabindex="0" role="group" aria-label="Medals and credits">
      <Lazy load={() => import('./Ending.svelte')}>
        {#snippet children({ default: Ending })}<Ending {finale} />{/snippet}
      </Lazy>
    </div>
    <button class="primary big" onclick={onclose} {@attach settle}>Take a bow</button>
  </Modal>
{/if}

<style>
  div {
    overflow-y: auto;
    outline-offset: -3px;
  }
  button {
    flex: none;
    width: min(20rem, 100% - 24px);
    margin: 10px auto max(10px, env(safe-area-inset-bottom));
  }
</style>
