<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import Picture from '../table/scene/Picture.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { attempt } from '../ui/notices.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const { table } = $derived(context.view);

  async function show(picture: string | null): Promise<void> {
    if (await context.send({ type: 'show-picture', picture })) onclose();
  }
</script>

<Dialog title="Show a picture" icon="picture" {onclose}>
  <FileButton
    label="Add a picture"
    accept="image/png,image/jpeg,image/webp"
    onfile={(file) => attempt(() => live.api.post(`/pictures?name=${encodeURIComponent(file.name)}`, file))}
  />
  <p class="muted">
    PNG, JPEG or WebP, up to {limits.pictureBytes >> 20} MB. Nobody else sees one until you tap it.
  </p>
  {#each Object.entries(table.pictures) as [hash, name] (hash)}
    {const shown = $derived(table.picture === hash)}
    <Choice
      label={name}
      detail={shown ? 'Tap to put it away' : 'Tap to show everyone'}
      pressed={shown}
      onclick={() => show(shown ? null : hash)}
    >
      <Picture {hash} small />
    </Choice>
  {/each}
</Dialog>
