<script lang="ts">
  import { standstill } from '@cantina/shared/table/state.ts';
  import FavouriteButton from '../../moments/FavouriteButton.svelte';
  import { routes } from '../../routes.ts';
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
    <footer class="stack tight" {@attach settle}>
      <FavouriteButton />
      <p class="row">
        <button class="primary big grow" onclick={onclose}>Take a bow</button>
        <a class="button big grow" href={routes.film(live.held.table)} onclick={onclose}>Watch the film</a>
      </p>
    </footer>
  </Modal>
{/if}

<style>
  div {
    overflow-y: auto;
    outline-offset: -3px;
  }
  footer {
    flex: none;
    width: min(28rem, 100% - 24px);
    margin: 10px auto max(10px, env(safe-area-inset-bottom));
  }
</style>
