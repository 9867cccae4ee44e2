<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { riseMs } from '../../connection/cheers.svelte.ts';
  import { useLive, useTable } from '../context.svelte.ts';
  import { useShow } from '../scene/show.svelte.ts';
  import CheerPicture from './CheerPicture.svelte';

  const [context, show] = [useTable(), useShow()];
  const { cheers } = useLive();

  /** Where a seat's hero is on this screen, whether on the stage or on a map. The one who is waiting comes first. */
  function heroBox(seat: Id): DOMRect | undefined {
    return context.cast
      .filter((member) => member.seat === seat)
      .sort((a, b) => Number(a.id === show.still.go) - Number(b.id === show.still.go))
      .flatMap(({ id }) => [...document.querySelectorAll(`[data-actor="${CSS.escape(id)}"]`)])
      .map((actor) => (actor.querySelector('.figure') ?? actor).getBoundingClientRect())
      .find(({ width, top }) => width > 0 && top > 0 && top < innerHeight);
  }

  function place(cheer: HTMLElement, seat: Id): void {
    const box = heroBox(seat);
    const [x, y] = box
      ? [box.left + box.width / 2, box.top + box.height / 10]
      : [innerWidth * 0.25, innerHeight * 0.5];
    cheer.style.left = `${Math.min(Math.max(x, 44), innerWidth - 44)}px`;
    // A figure says whose cheer it is. Without one, a name has to.
    cheer.querySelector('span')?.toggleAttribute('hidden', box !== undefined);
    cheer.style.top = `${y}px`;
    cheer.style.setProperty('--drift', `${Math.round(80 * Math.random() - 40)}px`);
  }
</script>

{#each cheers.rising as rising (rising)}
  <div
    class={['cheer', { tv: context.onTv }]}
    data-cheer={rising.cheer}
    style:animation-duration="{riseMs}ms"
    aria-hidden="true"
    {@attach (cheer) => untrack(() => place(cheer, rising.seat))}
  >
    <CheerPicture cheer={rising.cheer} size={context.onTv ? 96 : 44} />
    <span class="clip">{seatName(context.view.table, rising.seat)}</span>
  </div>
{/each}

<style>
  .cheer {
    position: fixed;
    z-index: 11;
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: 0.75rem;
    font-weight: 700;
    pointer-events: none;
    translate: -50% -100%;
  }
  .tv {
    font-size: 1.25rem;
  }
  span {
    max-width: 7em;
    padding: 0 6px;
    border-radius: 1em;
    background: #14121f;
    color: #fff;
  }
  @media (prefers-reduced-motion: no-preference) {
    .cheer {
      animation: rise ease-out both;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(40%) scale(0.2);
    }
    15% {
      transform: scale(1.1);
    }
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(var(--drift), -110%);
    }
  }
</style>
