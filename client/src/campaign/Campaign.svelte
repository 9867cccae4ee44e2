<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Book from '../book/Book.svelte';
  import { useLive } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Modal from '../ui/Modal.svelte';
  import Adventures from './Adventures.svelte';
  import Notes from './Notes.svelte';
  import Pictures from './Pictures.svelte';

  const { onplay, onclose }: { onplay: (adventure: Id, scene?: Id) => void; onclose: () => void } = $props();
  const { api } = useLive();
  const tabs = [
    ['Adventures', 'scene'],
    ['Book', 'book'],
    ['Storybook', 'recap'],
    ['Pictures', 'picture'],
    ['Notes', 'notes'],
    ['Packs', 'pack'],
  ] as const;
  // It opens where it was left, so that a second picture is two taps away.
  const tab = useDraft<(typeof tabs)[number][0]>('campaign-tab', 'Adventures');
</script>

<Modal label="Campaign" look="full" {onclose}>
  <div class="top">
    <h2>Campaign</h2>
    <nav aria-label="Campaign">
      {#each tabs as [name, icon] (name)}
        <button class="quiet" aria-current={tab.value === name} onclick={() => (tab.value = name)}>
          <Icon name={icon} size={22} />{name}
        </button>
      {/each}
    </nav>
    <IconButton icon="cancel" label="Close" onclick={onclose} />
  </div>
  {#key tab.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body" tabindex="0" role="group" aria-label={tab.value}>
      <div class="stack">
        {#if tab.value === 'Pictures'}
          <Pictures onshown={onclose} />
        {:else if tab.value === 'Book'}
          <Book />
        {:else if tab.value === 'Storybook'}
          <Lazy load={() => import('../storybook/editing/ChapterEditor.svelte')}>
            {#snippet children({ default: ChapterEditor })}<ChapterEditor {api} />{/snippet}
          </Lazy>
        {:else if tab.value === 'Notes'}
          <Notes />
        {:else if tab.value === 'Packs'}
          <!-- The pack reader and every game's schemas are large, and most evenings never need them. -->
          <Lazy load={() => import('../packs/Packs.svelte')}>
            {#snippet children({ default: Packs })}<Packs />{/snippet}
          </Lazy>
        {:else}
          <Adventures {onplay} onfired={onclose} />
        {/if}
      </div>
    </div>
  {/key}
</Modal>

<style>
  .top {
    display: grid;
    grid-template: 'title tabs close' auto / 1fr auto 1fr;
    align-items: center;
    padding: 0 6px 0 16px;
    border-bottom: 1px solid var(--line);
  }
  .top > :global(button) {
    grid-area: close;
    justify-self: end;
  }
  nav {
    display: flex;
    grid-area: tabs;
  }
  nav button {
    flex: 1 1 auto;
    min-height: 52px;
    white-space: nowrap;
    border-radius: 0;
    outline-offset: -3px;
  }
  [aria-current='true'] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
  }
  .body {
    position: relative;
    flex: 1;
    padding: 14px 16px max(16px, env(safe-area-inset-bottom));
    overflow-y: auto;
    outline-offset: -3px;
    background: var(--page);
  }
  .body > div {
    max-width: 72rem;
    margin: 0 auto;
  }
  /* A narrow screen has no room for the title, which the dialog still has as its name. */
  @media (max-width: 62rem) {
    .top {
      grid-template: 'tabs close' auto / 1fr auto;
      padding: 0 2px;
    }
    h2 {
      display: none;
    }
    nav button {
      flex-direction: column;
      gap: 1px;
      padding: 4px 0;
      font-size: 0.8125rem;
    }
    .body {
      padding-inline: 10px;
    }
  }
  /* The tabs need a phone's whole width. */
  @media (max-width: 27rem) {
    .top {
      grid-template: 'title close' auto 'tabs tabs' auto / 1fr auto;
    }
    h2 {
      display: block;
      padding-left: 10px;
    }
    nav button {
      font-size: 0.75rem;
    }
  }
</style>
