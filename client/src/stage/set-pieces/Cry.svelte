<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    size: number;
    beat: Beat;
    icon: string | undefined;
    words: string | undefined;
  }

  const { size, beat, icon, words }: Props = $props();
</script>

<!-- Unlike Confetti.svelte, this ends with its beat, and hangs in the air where nothing animates. -->
{#each { length: beat.kind === 'victory' ? 18 : 0 }, index (index)}
  <div
    class="confetti"
    style:left="{3 + index * 5.4}%"
    style:top="{8 + ((index * 37) % 45)}%"
    style:rotate="{index * 50}deg"
    style:background="hsl({index * 67} 90% 65%)"
  ></div>
{/each}
<div class="cry">
  <Icon name={icon ?? 'battle'} size={size * (beat.kind === 'alarm' ? 0.22 : 0.12)} /><b>
    {words}
  </b>
</div>

<style>
  .confetti {
    position: absolute;
    width: 0.5em;
    height: 0.9em;
    animation: flutter var(--ms) ease-out both;
  }
  .cry {
    display: flex;
    align-items: center;
    position: relative;
    padding: 0.4em 1.2em;
    border-radius: 3em;
    background: var(--veil);
    color: var(--accent);
    animation: cry var(--ms) ease-out both;
  }
  .cry b:not(:empty) {
    margin-left: 0.3em;
  }
  @keyframes flutter {
    from {
      translate: 0 -12em;
    }
    80% {
      opacity: 1;
    }
    to {
      translate: 0 7em;
      transform: rotate(400deg);
      opacity: 0;
    }
  }
  @keyframes cry {
    0% {
      transform: scale(2);
      opacity: 0;
    }
    18%,
    85% {
      transform: none;
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }
</style>
