<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Carrier } from '@cantina/shared/table/things/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import FromTheBook from './FromTheBook.svelte';

  const { carrier }: { carrier: Carrier } = $props();
  const context = useTable();
  const draft = useDraft('treasure', '');
  let busy = false;

  async function give(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = draft.value;
    if (!name.trim()) return notices.show('Name the treasure first.');
    if (busy) return;
    busy = true;
    // The next one may be half typed by the time that this one has arrived.
    if ((await context.send({ type: 'give-thing', name, to: carrier.id })) && draft.value === name)
      draft.discard();
    busy = false;
  }
</script>

<form class="row" onsubmit={give}>
  <label class="label grow">
    Give {carrier.name} a treasure
    <input bind:value={draft.value} maxlength={2 * limits.name} placeholder="Such as: a glowing crystal" />
  </label>
  <button class="primary">Give</button>
</form>
<FromTheBook typed={draft.value} onpick={(picked) => (draft.value = picked)} />

<style>
  form {
    align-items: end;
  }
</style>
