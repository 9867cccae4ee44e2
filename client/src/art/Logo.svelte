<script lang="ts">
  const { size = 40 }: { size?: number } = $props();
</script>

<!-- Twin suns over a domed doorway. public/favicon.svg is the same drawing: change both together. -->
<svg width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
  <rect width="64" height="64" rx="15" fill="#46308c" />
  <path d="M0 30h64v19H0z" fill="#8a3a86" />
  <path d="M0 40h64v9H0z" fill="#e0606e" />
  <circle cx="23" cy="22" r="14" fill="#ffb547" />
  <circle cx="48" cy="17" r="7" fill="#ff7b72" />
  <path d="M0 49h8v-7h6a19 19 0 0 1 36 0h6v7h8a15 15 0 0 1-15 15H15A15 15 0 0 1 0 49z" fill="#241a52" />
  <path d="M25 54V44a7 7 0 0 1 14 0v10z" fill="#ffe3a3" />
  <path d="M25 54h14l7 10H18z" fill="#ffb547" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
