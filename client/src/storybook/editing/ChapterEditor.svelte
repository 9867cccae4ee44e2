<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { oneLine } from '@cantina/shared/engine/words.ts';
  import type { Panel } from '@cantina/shared/storybook/chapter.ts';
  import type { Api } from '../../connection/api.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import TextForm from '../../ui/TextForm.svelte';
  import { Editing } from './editing.svelte.ts';
  import PanelForm from './PanelForm.svelte';
  import PanelRow from './PanelRow.svelte';

  /** Needs the MC's key, and pictures from `providePictures`. */
  const { api }: { api: Api } = $props();
  const editing = untrack(() => new Editing(api));
  let open = $state.raw<{ panel: Panel; to: 'reword' | 'add' | 'delete' }>();
  const onclose = (): void => void (open = undefined);

  async function retitle(typed: string): Promise<boolean> {
    const title = oneLine(typed);
    const done = await editing.edit(({ session, title: old }) =>
      title === old ? undefined : { type: 'title-chapter', session, title },
    );
    if (done) notices.show('Saved.', 'good');
    return done;
  }

  async function show({ id }: Panel, shown: boolean): Promise<void> {
    if (await editing.show(id, shown))
      notices.show(shown ? 'It is in the chapter now.' : 'It is under “Left out” now.', 'good');
  }
</script>

<Lazy load={() => editing.open('latest')}>
  {#if editing.opened}
    {const { sessions, session, chapter, edits, space } = $derived(editing.opened)}
    <div class="stack editor">
      <p class="muted">
        Change what goes in the storybook and the film. The full replay keeps everything as it happened.
      </p>
      {#if sessions > 1}
        <label class="label">
          Chapter
          <select
            value={session}
            onchange={({ currentTarget }) => editing.turnTo(Number(currentTarget.value))}
          >
            {#each { length: sessions }, at (at)}<option value={at + 1}>Session {at + 1}</option>{/each}
          </select>
        </label>
      {/if}
      {#if chapter}
        {const { title, panels, leftOut = [] } = $derived(chapter)}
        <TextForm label="Title" action="Rename" value={title} most={2 * limits.name} onsubmit={retitle} />
        <ol class="stack" aria-label="In the chapter">
          {#each panels as panel, at (panel.id)}
            {const edit = $derived(edits.panels[panel.id])}
            {const own = $derived(panel.kind === 'added')}
            <PanelRow
              {panel}
              {space}
              mark={own ? 'Yours' : (edit?.prose ?? edit?.quotes) === undefined ? '' : 'Reworded'}
            >
              <button onclick={() => (open = { panel, to: 'reword' })}><Icon name="edit" />Reword</button>
              {#if own}
                <button onclick={() => (open = { panel, to: 'delete' })}><Icon name="delete" />Delete</button>
              {:else}
                <button onclick={() => show(panel, false)}><Icon name="hidden" />Hide</button>
              {/if}
              <button onclick={() => (open = { panel, to: 'add' })}><Icon name="add" />Add after</button>
              <span class="row tight">
                {#if at > 0}
                  <IconButton
                    icon="up"
                    label="Move earlier"
                    class=""
                    onclick={() => editing.move(panel.id, -1)}
                  />
                {/if}
                {#if at < panels.length - 1}
                  <IconButton
                    icon="down"
                    label="Move later"
                    class=""
                    onclick={() => editing.move(panel.id, 1)}
                  />
                {/if}
              </span>
            </PanelRow>
          {:else}
            <li class="muted">Every panel is hidden. Put some back from the list below.</li>
          {/each}
        </ol>
        {#if edits.order.length > 0}
          <button onclick={() => editing.edit(() => ({ type: 'order-panels', session, panels: [] }))}>
            <Icon name="undo" />Back to the order of play
          </button>
        {/if}
        {#if leftOut.length > 0}
          <h3>Left out</h3>
          <ol class="stack" aria-label="Left out">
            {#each leftOut as panel (panel.id)}
              <PanelRow {panel} {space} mark={edits.panels[panel.id]?.shown === false ? 'Hidden by you' : ''}>
                <button onclick={() => show(panel, true)}><Icon name="add" />Put it in</button>
              </PanelRow>
            {/each}
          </ol>
        {/if}
      {:else}
        <p>
          Nothing has happened in session {session} yet, so it has no chapter. It writes itself as you play.
        </p>
      {/if}
    </div>
  {/if}
</Lazy>

{#if open?.to === 'delete'}
  {const { id: panel, prose } = $derived(open.panel)}
  <Confirm
    title="Delete your panel?"
    yes="Delete it"
    onyes={() => {
      const doomed = panel;
      void editing.edit(({ session }) => ({ type: 'reset-panel', session, panel: doomed }));
    }}
    {onclose}
  >
    <p>“{prose}”</p>
  </Confirm>
{:else if open}
  <PanelForm {editing} panel={open.panel} adding={open.to === 'add'} {onclose} />
{/if}

<style>
  .editor {
    width: min(100%, 52rem);
    margin-inline: auto;
  }
</style>
