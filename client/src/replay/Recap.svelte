<script lang="ts">
  import { untrack } from 'svelte';
  import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
  import { recapHtml } from '@cantina/shared/recap/html.ts';
  import { recapMarkdown } from '@cantina/shared/recap/markdown.ts';
  import { buildRecap } from '@cantina/shared/recap/recap.ts';
  import { saveFile } from '../ui/files.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  const recap = untrack(() => buildRecap(replay.timeline));
  const html = recapHtml(recap);
  let frame = $state<HTMLIFrameElement>();
</script>

<!-- The same page that the recap command writes. It may be printed, but can run no script. -->
<iframe bind:this={frame} title="The story so far" sandbox="allow-same-origin allow-modals" srcdoc={html}
></iframe>
<div class="wrap tight">
  <button class="primary" onclick={() => frame?.contentWindow?.print()}><Icon name="print" />Print</button>
  <button onclick={() => saveFile(fileNameFor(recap.title, 'recap.html'), 'text/html', [html])}>
    <Icon name="download" />Page
  </button>
  <button
    onclick={() => saveFile(fileNameFor(recap.title, 'recap.md'), 'text/markdown', [recapMarkdown(recap)])}
  >
    <Icon name="download" />Text
  </button>
</div>

<style>
  iframe {
    flex: 1;
    width: 100%;
    border: solid var(--line);
    border-width: 1px 0;
  }
  div {
    justify-content: center;
    padding: 8px;
  }
</style>
