<script lang="ts" module>
  // Each scene keeps its subject in the middle, so it survives any crop from a banner to an upright phone.
  // One that is out of doors has its sky in a file apart, so that a time of day can take its place.
  const files = import.meta.glob<string>('./backdrops/**/*.svg', {
    query: '?url',
    import: 'default',
    eager: true,
  });

  export const backdrops = Object.keys(files).flatMap(
    (path) => /backdrops\/(\w+)\.svg$/.exec(path)?.[1] ?? [],
  );
</script>

<script lang="ts">
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import { hours, lighting } from './hours.ts';
  import { paint, rainbow } from './paint.ts';
  import { usePictures } from './pictures.ts';
  import Shapes from './Shapes.svelte';
  import Weather from './Weather.svelte';

  interface Props {
    name: string;
    mood?: Mood | undefined;
    /** Its weather moves for a while. */
    lively?: boolean;
  }

  const { name, mood = {}, lively = false }: Props = $props();
  const id = $props.id();
  const urlOf = usePictures();
  const { time, tint, weather } = $derived(mood);
  // The drawn scene stands in for a picture that is on its way, or has been deleted.
  const picture = $derived(mood.picture && urlOf(mood.picture));
  const land = $derived(picture || (files[`./backdrops/${name}.svg`] ?? files['./backdrops/space.svg']));
  const sky = $derived(picture ? undefined : files[`./backdrops/skies/${name}.svg`]);
  const shades = $derived(tint === 'rainbow' ? rainbow : tint ? [paint(tint)] : []);
  // A picture has a shape of its own, and is cropped only once, to fit the box.
  const whole = $derived(picture ? { width: '100%', height: '100%' } : { width: 1200, height: 600 });
  const frame = $derived({ ...whole, preserveAspectRatio: 'xMidYMid slice' });
</script>

{#snippet gradient(name: string, colours: readonly string[], to: number)}
  <linearGradient id="{id}-{name}" x2="0" y2={to}>
    {#each colours as colour, at (at)}<stop
        offset={at / (colours.length - 1 || 1)}
        stop-color={colour}
      />{/each}
  </linearGradient>
{/snippet}

<div aria-hidden="true">
  <svg
    class={{ lit: time && lively }}
    viewBox={picture ? undefined : '0 0 1200 600'}
    preserveAspectRatio="xMidYMid slice"
  >
    {#if sky && time}
      {@render gradient('sky', hours[time].sky, 0.62)}
      <rect {...whole} fill="url(#{id}-sky)" />
      <Shapes drawing={hours[time].above} />
    {:else if sky}
      <image href={sky} {...frame} />
    {:else if picture}
      <rect {...whole} fill="#f7f1e3" />
    {/if}
    {#if time}
      {const [r, g, b] = $derived(lighting(time, picture ? undefined : name))}
      <filter id="{id}-light" color-interpolation-filters="sRGB">
        <feComponentTransfer>
          <feFuncR type="gamma" {...r} /><feFuncG type="gamma" {...g} /><feFuncB type="gamma" {...b} />
        </feComponentTransfer>
      </filter>
    {/if}
    <image href={land} {...frame} filter={time && `url(#${id}-light)`} />
    {#if tint}
      {@render gradient('tint', shades, 1)}
      <rect {...whole} fill="url(#{id}-tint)" opacity="0.3" />
    {/if}
  </svg>
  {#if weather}{#key weather}<Weather {weather} {lively} />{/key}{/if}
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  /* On a layer of its own, the filter is worked out once, and not each time that someone moves in front. */
  .lit {
    will-change: transform;
  }
</style>
