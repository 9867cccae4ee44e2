<script lang="ts">
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import { layers, type Layer } from './layers.svelte.ts';
  import { notices } from './notices.svelte.ts';

  const { layer }: { layer?: Layer } = $props();
  const notice = $derived(layers.open.at(-1) === layer ? notices.current : undefined);
</script>

<div role="alert">
  {#if notice}
    <div class="notice panel row {notice.tone}">
      <span class="toned row"><Icon name={notice.tone === 'good' ? 'allow' : 'warning'} /></span>
      <p class="grow">{notice.text}</p>
      <IconButton icon="cancel" label="Dismiss" onclick={() => notices.clear()} />
    </div>
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    z-index: 20;
    top: 6px;
    right: 0;
    left: 0;
    width: min(28rem, 100% - 16px);
    margin: auto;
    padding: 4px 4px 4px 12px;
    border-width: 2px;
    box-shadow: 0 8px 30px #000;
    text-align: left;
  }
  span {
    flex: none;
  }
</style>
