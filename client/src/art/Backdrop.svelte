<script lang="ts" module>
  // Each scene keeps its subject in the middle, so it survives any crop from a banner to an upright phone.
  const scenes = import.meta.glob<string>('./backdrops/*.svg', {
    query: '?url',
    import: 'default',
    eager: true,
  });

  export const backdrops = Object.keys(scenes).map((path) => path.replace(/^.*\/|\.svg$/g, ''));
</script>

<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<img src={scenes[`./backdrops/${name}.svg`] ?? scenes['./backdrops/space.svg']} alt="" aria-hidden="true" />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    pointer-events: none;
    user-select: none;
  }
</style>
