<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import type { Replay } from './replay.svelte.ts';
  import { saveWebPage } from './web-page.ts';

  const { replay }: { replay: Replay } = $props();
</script>

<Choice
  label="Save as a web page"
  detail="One file that replays offline, with public events only"
  icon="film"
  onclick={() => attempt(() => saveWebPage(replay, false))}
/>
{#if replay.viewer.role === 'mc'}
  <Choice
    label="Save it with secrets"
    detail="Hidden threats and whispered temptations too, but no private chat"
    icon="hidden"
    onclick={() => attempt(() => saveWebPage(replay, true))}
  />
{/if}
