<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  /** Says, above everything else, that this is not an ordinary page. `onleave` is for a preview. */
  const { secrets, onleave }: { secrets: boolean | undefined; onleave: (() => void) | undefined } = $props();
</script>

{#if onleave}
  <div class="row preview">
    <b class="grow">This is what they will see</b>
    <button onclick={onleave} {@attach (button) => button.focus()}>Back to Share</button>
  </div>
{/if}
{#if secrets}
  <p class="row secrets" role="note">
    <Icon name="hidden" /><span><b>With secrets.</b> This page shows what the MC kept from the players.</span>
  </p>
{/if}

<style>
  div,
  p {
    flex: none;
    padding: 4px 8px 4px 12px;
  }
  .preview {
    background: var(--accent);
    color: var(--on-accent);
  }
  .secrets {
    justify-content: center;
    background: #7a1f1f;
    color: #fff;
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  .secrets > :global(svg) {
    flex: none;
  }
</style>
