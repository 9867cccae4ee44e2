<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { clipped } from '@cantina/shared/engine/words.ts';
  import { useTable } from '../table/context.svelte.ts';
  import type { Draft } from '../table/drafts.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import MoveOn from './MoveOn.svelte';

  interface Props {
    label: string;
    /** What it is called in the list of prepared things. */
    name: string;
    intent: Intent;
    /** The words that go into it, which are kept until it has been sent. */
    draft?: Pick<Draft<unknown>, 'discard'>;
    /** Keeps it somewhere other than among the prepared things, and resolves to whether it did. */
    keep?: (() => Promise<boolean>) | undefined;
    onclose: () => void;
  }

  const { label, name, intent, draft, keep, onclose }: Props = $props();
  const context = useTable();

  let moving = $state(false);

  function done(): void {
    draft?.discard();
    onclose();
  }

  async function fire(): Promise<void> {
    if (intent.type === 'set-scene') moving = true;
    else if (await context.send(intent)) done();
  }

  async function save(): Promise<void> {
    if (!(await (keep?.() ?? context.send({ type: 'prepare', label: clipped(name, 80), intent })))) return;
    done();
    notices.show('Saved in secret. Find it under Campaign, Adventures.', 'good');
  }
</script>

<button onclick={save}><Icon name="prepared" />Save for later</button>
<button class="primary big" onclick={fire}>{label}</button>
{#if moving}<MoveOn scene={intent} afresh={false} onmoved={done} onclose={() => (moving = false)} />{/if}
