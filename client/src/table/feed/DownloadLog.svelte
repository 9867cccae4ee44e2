<script lang="ts">
  import type { Api } from '../../connection/api.ts';
  import { downloadLog } from '../../connection/transfer.ts';
  import Choice from '../../ui/Choice.svelte';
  import { attempt } from '../../ui/notices.svelte.ts';

  const { api, name, whole }: { api: Api; name: string; whole: boolean } = $props();
  let bytes = $state<number>();

  async function download(): Promise<void> {
    bytes = 0;
    await attempt(() => downloadLog(api, name, (done) => (bytes = done)));
    bytes = undefined;
  }
</script>

<Choice
  label="Download the log"
  detail={whole ? 'The whole campaign, secrets and all' : 'All that you have seen, as a file'}
  why={bytes === undefined ? undefined : `Downloading: ${(bytes / 2 ** 20).toFixed(1)} MB so far`}
  icon="download"
  onclick={download}
/>
