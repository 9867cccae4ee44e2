<script lang="ts">
  import { labelOf, type Actor } from '@cantina/shared/story/stage/still.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Position } from './blocking.ts';

  interface Props {
    actor: Actor;
    place: Position;
    lit: boolean;
    onclick: (() => void) | undefined;
  }

  /** An actor's name and state, over all that a tap on it may hit. */
  const { actor, place, lit, onclick }: Props = $props();
  const { box, behind, type } = $derived(place);
  const marks = $derived(actor.marks.filter(({ tone }) => tone));
  const size = $derived(Math.round(type * 1.1));
</script>

<svelte:element
  this={onclick ? 'button' : 'div'}
  class={['tag', actor.side, { behind, lit }]}
  role={onclick ? undefined : 'img'}
  aria-label={[labelOf(actor), ...(lit ? ['their go'] : []), ...marks.map(({ text }) => text)].join(', ')}
  style:width="{box.width}px"
  style:height="{box.height}px"
  style:translate="{box.x}px {box.y}px"
  style:font-size="{type}px"
  {onclick}
>
  <span class="name">{labelOf(actor)}</span>
  <span class="marks">
    {#each marks.slice(0, Math.floor(box.width / (size + 7))) as { icon, tone }, index (index)}
      <span class={tone}><Icon name={icon} {size} /></span>
    {/each}
  </span>
</svelte:element>

<style>
  .tag {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    justify-content: flex-start;
    gap: 1px;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -3px;
    transition: translate 0.45s ease-in-out;
  }
  .behind {
    flex-direction: column;
  }
  .name {
    flex: none;
    max-width: 100%;
    max-height: 2.25em;
    padding: 0 4px;
    overflow: hidden;
    border-radius: 7px;
    background: #0a0e1ce6;
    color: var(--text);
    font-weight: 700;
    line-height: 1.125;
    text-align: center;
  }
  .foe .name {
    color: var(--bad);
  }
  .friend .name {
    color: var(--good);
  }
  .lit .name {
    background: var(--accent);
    color: var(--on-accent);
  }
  .marks {
    display: flex;
    gap: 1px;
  }
  .marks > span {
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--tone);
    color: #171528;
  }
</style>
