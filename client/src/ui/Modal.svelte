<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { layers } from './layers.svelte.ts';
  import Notice from './Notice.svelte';

  interface Props {
    label: string;
    look: 'sheet' | 'low' | 'wide' | 'full';
    /** Without it, Escape and Back do nothing. */
    onclose?: (() => void) | undefined;
    children: Snippet;
  }

  const { label, look, onclose, children }: Props = $props();
  const layer = { back: (): void => onclose?.() };

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const closed = (): void => (onclose ? onclose() : dialog.showModal());
    dialog.addEventListener('close', closed);
    // Left inside a pane that was then hidden, it would block the page unseen.
    document.body.append(dialog);
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-first]') ?? dialog).focus({ preventScroll: true });
    untrack(() => layers.add(layer));
    return () => {
      dialog.removeEventListener('close', closed);
      dialog.close();
      dialog.remove();
      // Teardown reads state as it was before the change that caused it.
      queueMicrotask(() => layers.remove(layer));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<div hidden>
  <dialog class={look} aria-label={label} tabindex="-1" {@attach open}>
    {@render children()}
    <Notice {layer} />
  </dialog>
</div>

<style>
  dialog {
    --tone: initial;
    flex-direction: column;
    width: min(34rem, 100%);
    max-width: none;
    max-height: min(100dvh - 16px, 56rem);
    margin: auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 18px;
    background: var(--panel);
    color: var(--text);
    font: 1rem/1.35 var(--body);
    text-align: left;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #03050dcc;
  }
  .wide {
    width: min(50rem, 100%);
  }
  .full {
    width: 100%;
    height: 100dvh;
    max-height: none;
    border: 0;
    border-radius: 0;
  }
  @media (max-width: 34rem) {
    dialog:not(.full) {
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: 18px 18px 0 0;
    }
  }
  /* It leaves the stage in view above it. */
  @media (max-width: 34rem) and (min-height: 38rem) {
    .low {
      max-height: calc(100dvh - 19rem);
    }
    .low::backdrop {
      background: linear-gradient(transparent 19rem, #03050dcc 22rem);
    }
    :global(body:has(> dialog.low)) {
      --stage-height: 13rem;
    }
  }
</style>
