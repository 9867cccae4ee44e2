<script lang="ts">
  const flakes = 28;
</script>

<div class="confetti scenery" aria-hidden="true">
  {#each { length: flakes }, index (index)}<i style:--index={index} style:--late={(index * 11) % flakes}
    ></i>{/each}
</div>

<style>
  .confetti {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -1em;
    left: calc(var(--index) * 3.6%);
    width: 0.5em;
    height: 0.8em;
    background: hsl(calc(var(--index) * 67) 90% 65%);
    animation: flutter 3.5s calc(var(--late) * 0.12s) ease-in;
  }
  @keyframes flutter {
    to {
      transform: translate(calc(var(--late) * 0.3em - 4em), 110vh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
