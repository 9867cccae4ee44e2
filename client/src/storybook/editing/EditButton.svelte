<script lang="ts">
  import { providePictures } from '../../art/pictures.ts';
  import type { Api } from '../../connection/api.ts';
  import { fetchedPictures } from '../../art/picture-urls.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  interface Props {
    /** With the MC's key. */
    api: Api;
    /** The editor has closed, and the storybook may have changed. */
    onedited: () => void;
  }

  const { api, onedited }: Props = $props();
  providePictures(fetchedPictures((hash) => api.picture(hash)));
  let open = $state(false);

  function onclose(): void {
    open = false;
    onedited();
  }
</script>

<button onclick={() => (open = true)}><Icon name="edit" />Edit</button>
{#if open}
  <Dialog title="Edit the storybook" icon="edit" wide {onclose}>
    <Lazy load={() => import('./ChapterEditor.svelte')}>
      {#snippet children({ default: ChapterEditor })}<ChapterEditor {api} />{/snippet}
    </Lazy>
  </Dialog>
{/if}
