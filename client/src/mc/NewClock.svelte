<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import FireOrSave from './FireOrSave.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const usual = 'Trouble arrives';
  const draft = useDraft('countdown', '');
  let size = $state(4);
  const name = $derived(draft.value.trim() || usual);
</script>

<Dialog title="Start a countdown" icon="clock" {onclose}>
  <label class="label">
    What happens when time is up?<input
      bind:value={draft.value}
      maxlength={2 * limits.name}
      placeholder={usual}
    />
  </label>
  <Stepper label="Steps" value={size} min={2} max={12} onchange={(value) => (size = value)} />
  <p class="muted">It appears on the table. Tick it on a miss, or when the heroes dawdle.</p>
  {#snippet actions()}<FireOrSave
      label="Start it"
      {name}
      intent={{ type: 'add-clock', name, size }}
      {draft}
      {onclose}
    />{/snippet}
</Dialog>
