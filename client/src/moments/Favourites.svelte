<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { clipped } from '@cantina/shared/engine/words.ts';
  import type { Caught } from '@cantina/shared/protocol/messages.ts';
  import type { Chapter, Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { spaceIn } from '../stage/space.ts';
  import { captionOf } from '../storybook/editing/caption.ts';
  import Thumbnail from '../storybook/editing/Thumbnail.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const session = context.view.table.session.number;
  let picked = $state<Id>();

  async function load(): Promise<Chapter | undefined> {
    const [{ chapters }, { edits }] = await Promise.all([
      live.api.get<Storybook>(`/storybook?session=${session}`),
      live.api.get<Caught>(`/moments?session=${session}`),
    ]);
    picked = edits.favourites[live.held.seat];
    return chapters[0];
  }

  async function pick(panel: Id): Promise<void> {
    if (panel !== picked && (await context.send({ type: 'pick-favourite', session, panel }))) picked = panel;
  }
</script>

<Dialog title="Which was the best bit?" icon="favourite" wide {onclose}>
  <Lazy {load}>
    {#snippet children(chapter)}
      <div class="grid" style:--cell="15rem">
        {#each chapter?.panels.filter(({ kind }) => kind !== 'crawl') ?? [] as panel (panel.id)}
          <div class={['option', { picked: panel.id === picked }]}>
            <Thumbnail {panel} space={spaceIn(context.screens.theme)} />
            <button aria-pressed={panel.id === picked} onclick={() => pick(panel.id)}>
              <span class="grow"><bdi>{clipped(captionOf(panel), 120)}</bdi></span>
              <span class="heart"><Icon name="favourite" size={28} /></span>
            </button>
          </div>
        {:else}
          <p class="muted">Nothing has happened in this session yet. Play a little, and come back.</p>
        {/each}
      </div>
    {/snippet}
  </Lazy>
  {#snippet actions()}
    <button class={{ primary: picked }} onclick={onclose}>{picked ? 'That one!' : 'Not now'}</button>
  {/snippet}
</Dialog>

<style>
  .option {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 3px solid var(--line);
    border-radius: 14px;
  }
  .picked {
    border-color: var(--accent);
  }
  .option button {
    flex: 1;
    padding: 6px 10px;
    border: 0;
    border-radius: 0;
    box-shadow: none;
    outline-offset: -3px;
    font-weight: 400;
    text-align: left;
    /* Either would shrink the part below to the button, mid-tap. */
    filter: none;
    transform: none;
  }
  /* The picture is part of the button. */
  .option button::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: '';
  }
  .heart {
    display: flex;
    flex: none;
    color: var(--muted);
  }
  .picked button {
    background: var(--accent);
    color: var(--on-accent);
  }
  .picked .heart {
    color: inherit;
  }
</style>
