<script lang="ts">
  import type { Cheer } from '@cantina/shared/table/cheers.ts';

  const { cheer, size }: { cheer: Cheer; size: number } = $props();
</script>

<svg
  width={size}
  height={size}
  viewBox="0 0 48 48"
  aria-hidden="true"
  stroke="#1b1530"
  stroke-width="2.2"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if cheer === 'hooray'}
    <path d="M24 3l6.5 13 14 2-10 10.5 2.5 15L24 36.5l-13 7 2.5-15L3.5 18l14-2z" fill="#ffd23f" />
    <path d="M19.5 21v2.5m9-2.5v2.5M19 28q5 5 10 0" fill="none" />
  {:else if cheer === 'love'}
    <path
      d="M24 43C9 33 3.5 25 3.5 17A10.8 10.8 0 0 1 24 12.5 10.8 10.8 0 0 1 44.5 17C44.5 25 39 33 24 43z"
      fill="#ff6b9d"
    />
    <path d="M9.5 17q.5-4.5 5-5" fill="none" stroke="#fff" stroke-width="3" />
  {:else if cheer === 'laugh'}
    <path d="M16 13L11 5m21 8l5-8" stroke="#7ee081" stroke-width="3" />
    <circle cx="10.5" cy="5" r="3.5" fill="#7ee081" /><circle cx="37.5" cy="5" r="3.5" fill="#7ee081" />
    <ellipse cx="24" cy="28" rx="20" ry="17" fill="#7ee081" />
    <path d="M12 23q3.5-5 7 0m10 0q3.5-5 7 0" fill="none" />
    <path d="M13 28h22q-1 12-11 12t-11-12z" fill="#1b1530" />
    <path d="M18 37.5q6-6 12 0-6 4-12 0z" fill="#ff6b9d" stroke="none" />
  {:else}
    <path d="M24 12V6" stroke="#7cc8ff" stroke-width="3" /><circle cx="24" cy="4.5" r="3.2" fill="#ffd23f" />
    <rect x="5" y="11" width="38" height="34" rx="10" fill="#7cc8ff" />
    <circle cx="16" cy="23" r="6.5" fill="#fff" /><circle cx="32" cy="23" r="6.5" fill="#fff" />
    <path d="M16 23h0m16 0h0" stroke-width="5" />
    <ellipse cx="24" cy="36.5" rx="3.2" ry="4" fill="#1b1530" />
  {/if}
</svg>
