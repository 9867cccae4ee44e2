<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { blank } from '@cantina/shared/rulesets/saga/ready.ts';
  import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { readStatBlock } from '@cantina/shared/rulesets/saga/stat-block/read.ts';
  import Form from '../../forms/Form.svelte';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { blockForm } from './block-form.ts';

  interface Props {
    title: string;
    /** Without one, it starts with a box to paste into. */
    from?: TypedBlock;
    hero?: boolean;
    /** Says what to change. */
    hint?: string | undefined;
    /** Resolves to true when the block was taken. */
    onblock: (block: TypedBlock) => Promise<boolean> | boolean;
    onclose: () => void;
  }

  const { title, from, hero = false, hint, onblock, onclose }: Props = $props();
  const form = $props.id();
  const draft = untrack(() =>
    useDraft(`block.${from ? `${from.name}${from.level ?? ''}` : hero ? 'hero' : 'foe'}`, {
      text: '',
      block: $state.snapshot(from ?? { ...blank, hero }),
    }),
  );
  const doubts = $derived(draft.value.text.trim() ? readStatBlock(draft.value.text).doubts : undefined);
  // A change that was not sent must not hide the real numbers next time.
  onDestroy(() => from && draft.discard());
  let busy = false;

  function read(text: string): void {
    const reading = readStatBlock(text);
    draft.value = { text, block: $state.snapshot({ ...reading.block, hero: hero || reading.block.hero }) };
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    if (await onblock($state.snapshot(draft.value.block))) {
      draft.discard();
      onclose();
    }
    busy = false;
  }
</script>

<Dialog {title} icon="edit" {onclose}>
  {#if !from}
    <label class="label">
      Paste or type it, and the boxes below fill in
      <textarea
        rows="4"
        placeholder="Guard, hp 15, ref 14, fort 12, will 10, init +2, blaster rifle +4 3d8"
        value={draft.value.text}
        oninput={(event) => read(event.currentTarget.value)}></textarea>
    </label>
    {#if doubts}
      <div class={['toned', doubts.length > 0 ? 'mixed' : 'good']} role="status">
        <p>{doubts.length > 0 ? 'Check these below:' : 'It all made sense. Look it over below.'}</p>
        {#if doubts.length > 0}<ul>
            {#each doubts as doubt, index (index)}<li>{doubt}</li>{/each}
          </ul>{/if}
      </div>
    {/if}
  {/if}
  {#if hint}<p>{hint}</p>{/if}
  <form id={form} class="stack" onsubmit={submit}><Form fields={blockForm(draft.value.block, !from)} /></form>
  {#snippet actions()}<button class="primary big" {form}>Use this stat block</button>{/snippet}
</Dialog>

<style>
  ul {
    padding-left: 20px;
    font-size: 0.9375rem;
    list-style: disc;
  }
  li::first-letter {
    text-transform: uppercase;
  }
</style>
