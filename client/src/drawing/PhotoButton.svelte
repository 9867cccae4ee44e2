<script lang="ts">
  import FileButton from '../ui/FileButton.svelte';
  import { attempt, notices } from '../ui/notices.svelte.ts';
  import { redrawn } from './photo.ts';

  interface Props {
    label: string;
    /** Is given the picture upright, shrunk and with no metadata. */
    onphoto: (picture: Blob, name: string) => unknown;
  }

  const { label, onphoto }: Props = $props();
  let busy = $state(false);

  async function picked(file: File): Promise<void> {
    busy = true;
    notices.clear();
    await attempt(async () => onphoto(await redrawn(file), file.name));
    busy = false;
  }
</script>

<FileButton label={busy ? 'One moment…' : label} icon="camera" accept="image/*" onfile={picked} />
