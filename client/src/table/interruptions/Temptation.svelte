<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Waiting } from '@cantina/shared/table/ruleset.ts';
  import Hear from '../../ui/Hear.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    title: string;
    temptation: NonNullable<Waiting['temptation']>;
    /** The choice, for the one who is tempted. */
    children?: Snippet;
  }

  const { title, temptation, children }: Props = $props();
</script>

<div class={['temptation stack centred', { whole: children }]}>
  {#if children}<span class="moon"><Icon name="tempted" size={84} /></span>{/if}
  <h2>{title}</h2>
  {#if temptation.whispered}<small>This is a whisper. The others cannot see it.</small>{/if}
  <div class="row">
    <p class="words">“{temptation.text}”</p>
    <Hear text="{title}. {temptation.text} {temptation.reward}" />
  </div>
  {#if children}{@render children()}{:else if temptation.reward}<small>
      The offer: {temptation.reward}
    </small>{/if}
</div>

<style>
  .temptation {
    --muted: #f0c4cb;
    gap: 6px;
    padding: 12px 12px 16px;
    background: radial-gradient(ellipse at 50% 0, #a30018, #3a0009 55%, #120003);
    color: #fff;
  }
  /* Under the stage, where the one who is tempted stands. */
  .temptation:not(.whole) {
    gap: 0;
    padding: 6px 4px 6px 10px;
    line-height: 1.15;
  }
  .temptation:not(.whole) :is(h2, .words) {
    font-size: var(--subtitle, 1rem);
  }
  .whole {
    flex: 1;
    gap: 12px;
    overflow-y: auto;
    animation: heartbeat 1.6s ease-in-out 3;
    box-shadow: inset 0 0 70px #000;
  }
  .whole > :global(*) {
    flex-shrink: 0;
  }
  .whole > :global(:first-child) {
    margin-top: auto;
  }
  .whole > :global(:last-child) {
    margin-bottom: auto;
  }
  .moon {
    display: flex;
    color: #ff5566;
    filter: drop-shadow(0 0 16px #ff1133);
  }
  .whole h2 {
    font-size: clamp(1.5rem, 5vw, 2.6rem);
  }
  .words {
    max-width: 36rem;
    font-size: 1.15rem;
    font-style: italic;
  }
  .whole .words {
    font-size: clamp(1.2rem, 3vw, 1.7rem);
  }
  @keyframes heartbeat {
    15%,
    45% {
      box-shadow: inset 0 0 140px 20px #e0001f;
    }
    30% {
      box-shadow: inset 0 0 70px #000;
    }
  }
</style>
