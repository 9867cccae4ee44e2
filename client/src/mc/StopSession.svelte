<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { usePlace } from '../table/place.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const place = usePlace();
  let note = $state('');

  async function stop(): Promise<void> {
    if (await place.send({ type: 'stop-session', note })) onclose();
  }
</script>

<Dialog title="Stop for tonight" icon="moon" {onclose}>
  <p>Everything stays just as it is, open choices too.</p>
  <label class="label">
    A note for next time, if you like. Everyone sees it<textarea
      bind:value={note}
      rows="3"
      maxlength={limits.passage}></textarea>
  </label>
  {#snippet actions()}<button class="primary big" onclick={stop}>Stop for tonight</button>{/snippet}
</Dialog>
