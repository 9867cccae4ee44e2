<script lang="ts">
  import type { FeedItem } from '@cantina/shared/engine/line.ts';
  import Icon from '../../ui/Icon.svelte';
  import { useTable } from '../context.svelte.ts';
  import Sum from '../../art/Sum.svelte';

  const { item }: { item: FeedItem } = $props();
  const context = useTable();
  // The MC has the words of this scene to read out on the desk.
  const onDesk = $derived(
    context.isMc && context.view.story.scene?.reading && context.view.story.scene.title,
  );
  // The words of a temptation are on the stage until it is answered.
  const onStage = $derived(
    context.isMc &&
      !context.arena &&
      item === context.source.feed.at(-1) &&
      context.waiting.some(({ temptation }) => temptation),
  );
</script>

<div class="stack grow lines">
  {#each item.lines as line, index (index)}
    {const struck = $derived(context.cancelled.has(item.id) && !line.firm)}
    <div class={['row line', line.tone, { struck, secret: line.secret }]}>
      <span class="toned row">
        <Icon name={line.secret ? 'hidden' : (line.icon ?? (line.chat ? 'chat' : 'next'))} />
      </span>
      <div class="grow">
        {#if struck}
          <span class="unseen">Taken back:</span>
          <s>{line.text}</s>
        {:else if line.dice}
          <Sum dice={line.dice} tone={line.tone} tumble={context.source.fresh.includes(item)} />
        {:else if line.chapter && (line.chapter.title === onDesk || (line.chapter.kind === 'temptation' && onStage))}
          {line.chapter.title}
        {:else if line.chat}
          <b><bdi>{line.chat.from}</bdi>:</b>
          <bdi>{line.chat.said}</bdi>
        {:else}
          {#if line.secret}<b>Secret:</b>{/if}
          <span class={{ strong: line.takeover }}>{line.text}</span>
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .lines {
    position: relative;
    gap: 4px;
    font-size: 0.9375rem;
  }
  .line {
    align-items: start;
  }
  .line:not(.good, .mixed, .bad, .dark) {
    --tone: var(--muted);
  }
  .toned {
    flex: none;
  }
  .line.secret {
    --tone: var(--secret);
    color: var(--secret);
  }
  .line.struck {
    --tone: var(--edge);
    color: var(--muted);
  }
  .strong {
    color: var(--bad);
    font-weight: 700;
  }
</style>
