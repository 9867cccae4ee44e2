<script lang="ts">
  import { isDrawn, type Actor } from '@cantina/shared/story/stage/still.ts';
  import { leastHeight } from '../../stage/blocking.ts';
  import { takesStage } from '../../stage/poses.ts';
  import { spaceIn } from '../../stage/space.ts';
  import Stage from '../../stage/Stage.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Hear from '../../ui/Hear.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useTable } from '../context.svelte.ts';
  import Temptation from '../interruptions/Temptation.svelte';
  import Clocks from './Clocks.svelte';
  import Dial from './Dial.svelte';
  import DiceTray from './DiceTray.svelte';
  import { useShow } from './show.svelte.ts';
  import Strikes from './Strikes.svelte';
  import Subtitles from './Subtitles.svelte';

  interface Props {
    onactor: (actor: Actor) => void;
    /** Opens a thing on the MC's desk. */
    onpick: ((thing: string) => void) | undefined;
  }

  /** The stage at a table, with the scene's title, the dice and the words. */
  const { onactor, onpick }: Props = $props();
  const [context, show] = [useTable(), useShow()];
  const { theme } = context.screens;
  const { scene, actors, marks } = $derived(show.still);
  const Floor = $derived(context.screens.floor?.(context.view));
  const crawling = $derived(scene?.crawl === true && scene.reading);
  const bare = $derived(crawling || Floor !== undefined);
  let again = $state<string>();
  // The MC reads from the desk.
  const reading = $derived(scene !== null && (scene.reading ? !context.isMc : again === scene.id));
  const tempted = $derived(context.waiting.filter(({ temptation }) => temptation));
  let [width, height, headHeight, floorHeight] = $state([0, 0, 0, 0]);
  // Long words go under the scenery, or everyone would stand on its back wall.
  const sceneryHeight = $derived(bare ? height : Math.min(height, headHeight + floorHeight + 44));

  // A roll stays until the story moves on, or for as long as this player has a choice to make about it.
  const roll = $derived.by(() => {
    if (show.shot?.line.dice) return show.shot.line;
    const asked = context.live && context.waiting.find(({ character }) => context.owns(character));
    const own = asked ? context.rollBehind(asked)?.line : undefined;
    if (own || show.shot) return own;
    const latest = context.source.feed.findLast(({ lines }) =>
      lines.some(({ chat, icon }) => !chat && icon !== 'remember'),
    );
    return latest?.lines.findLast(({ dice }) => dice);
  });

  function watch(head: HTMLElement): (() => void) | undefined {
    if (crawling) return undefined;
    const withWords = !bare;
    const observer = new IntersectionObserver(
      (seen) => {
        show.diceInSight = (seen.at(-1)?.intersectionRatio ?? 0) > 0.7;
        show.inSight = show.diceInSight && withWords;
      },
      { threshold: 0.7 },
    );
    observer.observe(head);
    return () => {
      observer.disconnect();
      show.inSight = show.diceInSight = false;
    };
  }
</script>

<div class={['theatre', { crawling, wide: width > 560 }]} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <div class="set" style:height="{sceneryHeight}px">
      <Stage
        still={bare ? { ...show.still, actors: [] } : show.still}
        shot={bare ? undefined : show.shot}
        {width}
        height={sceneryHeight}
        space={spaceIn(theme)}
        floor={{ x: 2, y: headHeight, width: width - 4, height: floorHeight - 2 }}
        onpick={onactor}
      />
    </div>
  {/if}
  <div class="row head" bind:clientHeight={headHeight} {@attach watch}>
    <div class={['wrap grow title', { upstaged: !bare && takesStage(show.shot?.line.beat) }]}>
      <h2>{scene?.title ?? theme?.title ?? 'Somewhere far, far away'}</h2>
      {#each marks as { icon, text, tone } (text)}<Badge {icon} {tone}>{text}</Badge>{/each}
      {#if !context.isMc}<Clocks small />{/if}
    </div>
    {#if scene?.text && !scene.reading}
      <IconButton
        icon="rules"
        label="Read again"
        aria-expanded={reading}
        onclick={() => (again = reading ? undefined : scene.id)}
      />
    {/if}
    {#if roll?.dice && !crawling}
      {#key roll}
        <DiceTray dice={roll.dice} tone={roll.tone} wide={width > 560} landing={roll === show.shot?.line} />
      {/key}
      {#if width <= 560 && !context.isMc}
        <div class="dials" aria-hidden="true">
          {#each Object.values(context.view.story.clocks) as { id, size, filled } (id)}
            <span><Dial {size} {filled} />{filled}/{size}</span>
          {/each}
        </div>
      {/if}
    {/if}
  </div>
  {#if Floor}
    <div class="own"><Floor {onpick} /></div>
    <Strikes />
  {:else}
    <div
      class="floor"
      style:min-height="{bare || width === 0 ? 0 : leastHeight(actors.filter(isDrawn), width - 4) + 2}px"
      bind:clientHeight={floorHeight}
    ></div>
  {/if}
  {#each tempted as { prompt, status, temptation } (prompt)}
    {#if temptation}<div><Temptation title={status} {temptation} /></div>{/if}
  {/each}
  {#if scene && reading}
    {#key scene.id}
      <div class="row words">
        <p class="prose grow">{scene.text}</p>
        <Hear text="{scene.title}. {scene.text}" />
      </div>
    {/key}
  {:else if !context.isMc && tempted.length === 0}
    <div class="foot"><Subtitles /></div>
  {/if}
</div>

<style>
  .theatre {
    position: relative;
    display: flex;
    flex-direction: column;
    isolation: isolate;
    min-height: var(--stage-height, clamp(13rem, 100% - 0.75rem, min(27rem, 92vw)));
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--panel);
  }
  .theatre > div {
    position: relative;
    flex-shrink: 0;
  }
  .theatre > .set {
    position: absolute;
    inset: 0 0 auto;
  }
  .head {
    z-index: 1;
    align-items: start;
    gap: 0;
    min-height: 52px;
    pointer-events: none;
  }
  .wide .head {
    min-height: 76px;
  }
  .head > :global(button) {
    color: var(--text);
    pointer-events: auto;
  }
  .title {
    gap: 2px 8px;
    padding: 8px 0 0 12px;
  }
  .upstaged {
    opacity: 0;
  }
  /* While the dice cover the countdowns' names, their dials stand beside them. */
  .dials {
    position: absolute;
    top: 40px;
    right: 1px;
    display: grid;
    gap: 2px;
  }
  .dials span {
    display: flex;
    align-items: center;
    gap: 1px;
    padding: 2px;
    border-radius: 10px;
    background: var(--veil);
    font-size: 0.6875rem;
    font-weight: 700;
  }
  .dials :global(svg) {
    width: 17px;
    height: 17px;
  }
  h2 {
    text-shadow: 0 1px 6px #000;
  }
  .floor {
    flex: 1;
    pointer-events: none;
  }
  /* Nobody can roll while a scene is read out, so there is room for more than the smallest figures. */
  .theatre:has(.words):not(.crawling, .wide) .floor {
    flex-basis: 8.5rem;
  }
  .own {
    flex-grow: 1;
    margin-top: -6px;
    padding: 0 8px 8px;
  }
  .words {
    align-items: end;
    padding: 10px 4px 10px 14px;
    background: var(--panel);
    font-size: var(--subtitle, 1.05rem);
  }
  .crawling .title {
    justify-content: center;
    padding: 12px;
  }
  .crawling h2 {
    color: var(--gold);
    font-size: 1.8rem;
    text-align: center;
    text-transform: uppercase;
  }
  .crawling .floor {
    flex: 0;
  }
  .crawling .words {
    flex-direction: column;
    align-items: center;
    max-width: 27em;
    margin: auto;
    padding: 10px;
    border-radius: 10px;
    background: var(--veil);
    color: var(--gold);
    font-size: var(--subtitle, 1.2rem);
    font-weight: 700;
    text-align: center;
    animation: crawl 2.5s ease-out;
  }
  @keyframes crawl {
    from {
      transform: perspective(20rem) translateY(40%) rotateX(35deg);
    }
  }
</style>
