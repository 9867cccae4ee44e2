<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Modal from './Modal.svelte';
  import { useSubject } from './Subject.svelte';

  interface Props {
    title: string;
    icon?: string | undefined;
    wide?: boolean;
    /** For a roll: on a phone, it keeps below the stage. */
    low?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Stays in sight while the rest scrolls. */
    actions?: Snippet | undefined;
  }

  const { title, icon, wide = false, low = false, onclose, children, actions }: Props = $props();
  const subject = useSubject();
</script>

<Modal label={title} look={wide ? 'wide' : low ? 'low' : 'sheet'} {onclose}>
  <div class="row top">
    {#if icon}<span class="toned row"><Icon name={icon} size={28} /></span>{/if}
    <h2 class="grow">
      {#if subject()}<small>{subject()}</small>{/if}{title}
    </h2>
    <IconButton icon="cancel" label="Close" onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack body" tabindex="0" role="group" aria-label="Contents">{@render children()}</div>
  {#if actions}<div class="wrap actions">{@render actions()}</div>{/if}
</Modal>

<style>
  .top {
    padding: 6px 6px 2px 16px;
  }
  small {
    display: block;
    color: var(--accent);
    font-size: 1rem;
  }
  span {
    flex: none;
  }
  .body {
    position: relative;
    padding: 6px 16px 16px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .actions {
    padding: 10px 16px max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  .actions > :global(button) {
    flex: 1 1 auto;
  }
</style>
