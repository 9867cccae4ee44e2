<script lang="ts">
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import Fitted from '../art/Fitted.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    card: Pick<Card, 'kind' | 'look' | 'backdrop' | 'mood' | 'done'>;
    size: number;
    /** As wide as its parent, in place of square. */
    wide?: boolean;
  }

  const { card, size, wide = false }: Props = $props();
</script>

<span class={card.kind} style:width={wide ? '100%' : `${size}px`} style:height="{size}px">
  {#if card.kind === 'place'}
    <Backdrop name={card.backdrop ?? 'space'} mood={card.mood} />
  {:else if card.look}
    <Fitted look={card.look} width={size * (wide ? 1.25 : 0.88)} height={size * 0.88} />
  {:else}
    <Icon name={card.done ? 'allow' : 'thread'} size={size * 0.55} />
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    border-radius: 9px;
    background: radial-gradient(circle at 50% 60%, #46578f, #1b2347 75%);
    color: var(--accent);
  }
  .thing {
    background: radial-gradient(circle, #8a6a2c, #2c2136 75%);
  }
</style>
