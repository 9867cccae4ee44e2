<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Lines from '../../table/feed/Lines.svelte';
  import { useGame } from './context.ts';

  /** On a phone the dock covers the story, so it repeats what came of this hero's roll or question. */
  const { character }: { character: Id } = $props();
  const context = useGame();
  const latest = $derived(context.source.feed.at(-1));
  // The moves come back when a prompt closes, so whatever is freshest by then is its answer.
  const answer = untrack(() => context.source.fresh.at(-1)?.id);
  const isOwn = $derived(latest?.id === answer || latest?.id === context.lastGo(character)?.item.id);
  const asked = $derived(context.waiting.some((each) => each.character === character));
</script>

{#if latest && isOwn && !asked && !latest.lines.some(({ chat, secret, chapter }) => chat ?? secret ?? chapter)}
  {#key latest.id}<Lines item={latest} />{/key}
{/if}
