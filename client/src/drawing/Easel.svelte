<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/context.svelte.ts';
  import StatusBar from '../table/layout/StatusBar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Modal from '../ui/Modal.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** The paper. It gets all the room that the tools leave. */
    children: Snippet;
    tools: Snippet;
    action?: Snippet;
  }

  const { title, onclose, children, tools, action }: Props = $props();
  const context = useTable();
</script>

<Modal label={title} look="full" {onclose}>
  <div class="easel">
    <div class="row top">
      <h2 class="grow">{title}</h2>
      {@render action?.()}
      <IconButton icon="cancel" label="Close" onclick={onclose} />
    </div>
    <div class="paper">{@render children()}</div>
    <div class="stack tight tools">
      {@render tools()}
      <!-- The game goes on meanwhile. -->
      {#if !context.isMc}<StatusBar />{/if}
    </div>
  </div>
</Modal>

<style>
  .easel {
    display: grid;
    flex: 1;
    grid-template: 'top' auto 'paper' minmax(0, 1fr) 'tools' auto / 100%;
    gap: 6px 10px;
    min-height: 0;
    padding: 6px max(8px, env(safe-area-inset-right)) max(8px, env(safe-area-inset-bottom))
      max(8px, env(safe-area-inset-left));
  }
  .top {
    grid-area: top;
    padding-left: 6px;
  }
  .paper {
    position: relative;
    grid-area: paper;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .tools {
    grid-area: tools;
    overflow-y: auto;
  }
  @media (orientation: landscape) {
    .easel {
      grid-template: 'paper top' auto 'paper tools' minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    }
  }
</style>
