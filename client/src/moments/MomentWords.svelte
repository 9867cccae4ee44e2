<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { clipped, oneLine } from '@cantina/shared/engine/words.ts';
  import type { Caught } from '@cantina/shared/protocol/messages.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { notices } from '../ui/notices.svelte.ts';

  interface Props {
    moment: Caught['moments'][number];
    alone: boolean;
    onsaved: () => unknown;
    onforgotten: () => unknown;
  }

  const { moment, alone, onsaved, onforgotten }: Props = $props();
  const context = useTable();
  const { entry, about, secret } = untrack(() => moment);
  const draft = useDraft<string | null>(`moment.${entry}`, null);
  let saved = $state(untrack(() => moment.text));
  const text = $derived(draft.value ?? saved);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = oneLine(text);
    if (typed !== saved && !(await context.send({ type: 'remember', entry, text: typed }))) return;
    saved = typed;
    draft.discard();
    if (!alone) notices.show('Saved.', 'good');
    onsaved();
  }

  async function forget(): Promise<void> {
    if (!(await context.send({ type: 'forget', entry }))) return;
    draft.discard();
    onforgotten();
  }
</script>

<form class={['stack tight', { panel: !alone }]} onsubmit={save}>
  <div class="row">
    <p class="grow muted"><bdi>{clipped(about || 'A moment of the story', 140)}</bdi></p>
    <IconButton icon="delete" label="Let this moment go" onclick={forget} />
  </div>
  {#if secret}<small>
      This was a secret, so it stays out of the storybook. Only the MC sees it too.
    </small>{/if}
  {#if !context.seat?.muted}
    <div class="row">
      <input
        class="grow"
        aria-label="What happened, in your own words?"
        placeholder="What happened?"
        maxlength={limits.line}
        autocomplete="off"
        enterkeyhint="done"
        bind:value={() => text, (typed) => (draft.value = typed)}
        {@attach (input) => void (alone && input.focus())}
      />
      <button class={{ primary: alone || text !== saved }}>Save</button>
    </div>
  {/if}
</form>
