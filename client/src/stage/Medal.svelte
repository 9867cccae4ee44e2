<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  /** It takes its size from the type around it, and is pinned on in its `--turn`. */
  const { icon }: { icon: string } = $props();
</script>

<span class="medal"><span><Icon name={icon} /></span></span>

<style>
  .medal :global(svg) {
    width: 1.7em;
    height: 1.7em;
  }
  .medal {
    flex: none;
    margin: 0 0 0.4em -0.4em;
    padding-top: 1.2em;
    background: linear-gradient(90deg, #d63a4a 35%, #fff 0 65%, #d63a4a 0) top / 1.4em 1.6em no-repeat;
    transform-origin: top;
    animation: pin 1.2s calc(0.6s + var(--turn) * 0.6s) ease-out backwards;
  }
  .medal span {
    display: flex;
    padding: 0.3em;
    border: 0.2em solid #b97a12;
    border-radius: 50%;
    background: var(--gold);
    color: #4a2c00;
  }
  @keyframes pin {
    0% {
      transform: scale(2.5);
      opacity: 0;
    }
    25% {
      transform: rotate(20deg);
      opacity: 1;
    }
    50% {
      transform: rotate(-14deg);
    }
    75% {
      transform: rotate(7deg);
    }
  }
</style>
