<script lang="ts" module>
  export const frame = { width: 400, height: 250 };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A picture that is drawn at one size and scaled to fit, with no script and nothing moving. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="frame" aria-hidden="true" style:aspect-ratio="{frame.width} / {frame.height}">
  <div
    class="drawn"
    style:width="{frame.width}px"
    style:height="{frame.height}px"
    style:--whole="{frame.width}px"
  >
    {@render children()}
  </div>
</div>

<style>
  /* Registered, so that Safari turns it into pixels before dividing. */
  @property --room {
    syntax: '<length>';
    inherits: false;
    initial-value: 0px;
  }
  .frame {
    /* The stage keeps its own colours, on paper too. */
    --text: #eef1fa;
    --muted: #aeb8d8;
    --page: #0a0e1c;
    --panel: #141a2e;
    --raised: #212a48;
    --accent: #ffb547;
    --good: #5fe0a0;
    --bad: #ff8a80;
    --dark: #ff8fb0;
    position: relative;
    overflow: hidden;
    border-radius: 12px;
    background: var(--page);
    color: var(--text);
    container-type: inline-size;
    font: 1rem/1.35 var(--body);
    print-color-adjust: exact;
  }
  .drawn {
    --room: 100cqw;
    position: absolute;
    /* One length divided by another. */
    scale: tan(atan2(var(--room), var(--whole)));
    transform-origin: 0 0;
  }
  .drawn :global(*),
  .drawn :global(*::before),
  .drawn :global(*::after) {
    animation: none !important;
    transition: none !important;
    will-change: auto !important;
  }
</style>
