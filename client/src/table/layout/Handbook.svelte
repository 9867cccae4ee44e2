<script lang="ts">
  import type { HandbookPage } from '@cantina/shared/table/guide.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { pages, onclose }: { pages: readonly HandbookPage[]; onclose: () => void } = $props();
</script>

<Dialog title="The rules" icon="rules" wide {onclose}>
  <p class="muted">
    <span class="badge mixed">Ruling</span> marks what the game leaves open and Cantina decides.
  </p>
  <div>
    {#each pages as { title, icon, points }, index (title)}
      <details open={index === 0}>
        <summary><span class="row"><Icon name={icon} size={26} />{title}</span></summary>
        <ul>
          {#each points as { text, ruling, base } (text)}
            <li class="row">
              <p class="grow">
                {#if ruling}<span class="badge mixed">Ruling</span>{:else if base}<span class="badge">
                    Base game
                  </span>{/if}
                {text}
              </p>
              <Hear {text} />
            </li>
          {/each}
        </ul>
      </details>
    {/each}
  </div>
</Dialog>

<style>
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    color: var(--accent);
    font: 1.1rem var(--display);
  }
  summary span {
    display: inline-flex;
    max-width: calc(100% - 2rem);
    vertical-align: middle;
  }
  li {
    padding-bottom: 8px;
  }
</style>
