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
  import type { Mood } from '@cantina/shared/story/look.ts';
  import { paint } from './paint.ts';
  import { usePictures } from './pictures.ts';

  const { name, mood = {} }: { name: string; mood?: Mood | undefined } = $props();
  const urlOf = usePictures();
  const drawn = $derived(scenes[`./backdrops/${name}.svg`] ?? scenes['./backdrops/space.svg']);
</script>

<svg
  width="100%"
  height="100%"
  viewBox="0 0 1200 600"
  preserveAspectRatio="xMidYMid slice"
  style="display:block;pointer-events:none"
  aria-hidden="true"
>
  <image
    href={mood.picture ? urlOf(mood.picture) : drawn}
    width="1200"
    height="600"
    preserveAspectRatio="xMidYMid slice"
  />
  {#if mood.tint}<path d="M0 0h1200v600H0z" fill={paint(mood.tint)} opacity="0.3" />{/if}
</svg>
