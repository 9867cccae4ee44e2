<script lang="ts">
  import Icon from './Icon.svelte';
  import { notices } from './notices.svelte.ts';

  const { link, label }: { link: string; label: string } = $props();
  let field = $state<HTMLInputElement>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain HTTP has no clipboard API.
      field?.select();
      if (!document.execCommand('copy')) return notices.show('The link is selected. Copy it from there.');
    }
    notices.show('Link copied.', 'good');
  }
</script>

<div class="stack tight">
  <button class="primary big" onclick={copy}><Icon name="copy" />Copy link</button>
  <input bind:this={field} readonly value={link} aria-label={label} onfocus={() => field?.select()} />
</div>
