<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import type { FormSheet } from './fields.ts';
  import Form from './Form.svelte';

  const { sheet, onclose }: { sheet: FormSheet; onclose: () => void } = $props();
</script>

<Dialog title={sheet.title} icon={sheet.icon} {onclose}>
  <Form fields={sheet.fields} />
  {#snippet actions()}<Form fields={sheet.actions} />{/snippet}
</Dialog>
