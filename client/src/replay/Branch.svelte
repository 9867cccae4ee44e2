<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { clipped } from '@cantina/shared/engine/words.ts';
  import type { NewTable } from '@cantina/shared/protocol/messages.ts';
  import type { Api } from '../connection/api.ts';
  import { enter } from '../home/enter.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import TextForm from '../ui/TextForm.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { api, replay, onclose }: { api: Api; replay: Replay; onclose: () => void } = $props();
  // The replay may still be playing behind this.
  // svelte-ignore state_referenced_locally
  const { moment: entry, feed, view } = replay;
  const most = 2 * limits.name;
  let busy = false;

  async function branch(name: string): Promise<void> {
    if (busy) return;
    busy = true;
    await attempt(async () => enter(await api.post<NewTable>('/branches', { entry, name })));
    busy = false;
  }
</script>

<Dialog title="What if…" icon="branch" {onclose}>
  <p>
    Start a new table from this moment. The one you have stays as it is, and your players join the new one
    with its own invitation.
  </p>
  <p class="panel">
    {feed
      .findLast(({ lines }) => lines.length > 0)
      ?.lines.map(({ text }) => text)
      .join(' ')}
  </p>
  <TextForm
    label="The new table’s name"
    action="Start it"
    value={clipped(`What if… ${view.table.name}`, most)}
    {most}
    onsubmit={branch}
  />
</Dialog>
