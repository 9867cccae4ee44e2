<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { blank } from '@cantina/shared/rulesets/saga/ready.ts';
  import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { readStatBlock } from '@cantina/shared/rulesets/saga/stat-block.ts';
  import Form from '../../forms/Form.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { blockForm } from './block-form.ts';

  interface Props {
    title: string;
    /** Without one, it starts with a box to paste into. */
    from?: TypedBlock;
    hero?: boolean;
    /** Resolves to true when the block was taken. */
    onblock: (block: TypedBlock) => Promise<boolean> | boolean;
    onclose: () => void;
  }

  const { title, from, hero = false, onblock, onclose }: Props = $props();
  const form = $props.id();
  let block = $state(untrack(() => $state.snapshot(from ?? { ...blank, hero })));
  let doubts = $state.raw<readonly string[]>();
  let busy = false;

  function read(text: string): void {
    const reading = readStatBlock(text);
    block = $state.snapshot({ ...reading.block, hero: hero || reading.block.hero });
    doubts = text.trim() ? reading.doubts : undefined;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    if (await onblock($state.snapshot(block))) onclose();
    busy = false;
  }
</script>

<Dialog {title} icon="edit" {onclose}>
  {#if !from}
    <label class="label">
      Paste or type it, and the boxes below fill in
      <textarea
        rows="4"
        maxlength={2 * limits.passage}
        placeholder="Guard, hp 15, ref 14, fort 12, will 10, init +2, blaster rifle +4 3d8"
        oninput={(event) => read(event.currentTarget.value)}></textarea>
    </label>
    {#if doubts}
      <p class={['toned', doubts.length > 0 ? 'mixed' : 'good']} role="status">
        {doubts.length > 0 ? `Check below: ${listed(doubts)}.` : 'It all made sense. Look it over below.'}
      </p>
    {/if}
  {/if}
  <form id={form} class="stack" onsubmit={submit}><Form fields={blockForm(block)} /></form>
  {#snippet actions()}<button class="primary big" {form}>Use this stat block</button>{/snippet}
</Dialog>
