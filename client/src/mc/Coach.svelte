<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Fact from '../ui/Fact.svelte';
  import { useDesk } from './desk.ts';

  const { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
</script>

<Dialog title="Your coach" icon="coach" wide {onclose}>
  <h3>Which move is that?</h3>
  <div class="grid" style:--cell="20rem">
    {#each desk.whichMove as { say, icon, then } (say)}<Fact {icon} title="“{say}”" text={then} />{/each}
  </div>
  <h3>How to be the MC</h3>
  <div class="grid" style:--cell="20rem">
    {#each desk.tips as { title, text } (title)}<Fact icon="coach" {title} {text} />{/each}
  </div>
</Dialog>
