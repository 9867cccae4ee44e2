<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { waysOn } from '@cantina/shared/table/adventure.ts';
  import Backdrop from '../../art/Backdrop.svelte';
  import Portrait from '../../art/Portrait.svelte';
  import { useBook } from '../../book/book.svelte.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { castOf } from './cast.ts';
  import type { Editing } from './editing.svelte.ts';
  import { titleOf } from './scenes.ts';

  interface Props {
    editing: Editing;
    picked: Id | undefined;
    playing: Id | undefined;
    onpick: (scene: Id) => void;
    onadd: () => void;
  }

  const { editing, picked, playing, onpick, onadd }: Props = $props();
  const [context, book] = [useTable(), useBook()];
  const { scenes } = $derived(editing);
  const numberOf = (scene: Id): number => scenes.findIndex(({ id }) => id === scene) + 1;
  let dragged = $state<Id>();
  let over = $state<number>();

  function drop(event: DragEvent, to: number): void {
    event.preventDefault();
    if (dragged && scenes[to]?.id !== dragged)
      void context.send({ type: 'move-scene', adventure: editing.id, scene: dragged, to });
  }

  function hover(event: DragEvent, at: number): void {
    if (!dragged) return;
    event.preventDefault();
    over = at;
  }

  function reveal(card: HTMLElement): void {
    card.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

<ol aria-label="Scenes">
  {#each scenes as scene, at (scene.id)}
    {const ways = $derived(waysOn({ scenes }, scene))}
    <li
      class={{ over: over === at && dragged !== scene.id }}
      draggable={editing.savedAs(scene.id) !== undefined}
      ondragstart={() => (dragged = scene.id)}
      ondragend={() => (dragged = over = undefined)}
      ondragover={(event) => hover(event, at)}
      ondrop={(event) => drop(event, at)}
    >
      <button
        aria-pressed={scene.id === picked}
        onclick={() => onpick(scene.id)}
        {@attach scene.id === picked && reveal}
      >
        <b class="clip">{at + 1}. {titleOf(scene)}</b>
        <span class="art">
          <Backdrop name={scene.backdrop} mood={scene.mood} />
          <span class="faces">
            {#each castOf(context.view.table, book.cards, scene.cues).slice(0, 4) as { id, look, side } (id)}
              <Portrait {look} size={30} foe={side === 'foe'} />
            {/each}
          </span>
          {#if scene.id === playing}<span class="badge good">Playing</span>
          {:else if scene.id !== picked && editing.isUnsaved(scene.id)}<span class="badge mixed">
              Not saved
            </span>{/if}
        </span>
        <small class={['row', ways.length > 1 ? 'toned' : 'muted']}>
          <Icon name={ways.length > 1 ? 'branch' : ways.length > 0 ? 'next' : 'finish'} size={16} />
          <span class="clip">
            {#if ways.length > 1}Choice: {ways.map((way) => numberOf(way.scene.id)).join(' or ')}
            {:else if ways[0]}Then {numberOf(ways[0].scene.id)}. {titleOf(ways[0].scene)}
            {:else}The end{/if}
          </span>
        </small>
      </button>
    </li>
  {/each}
  {#if scenes.length < limits.scenes}
    <li><button class="tile add" onclick={onadd}><Icon name="add" size={28} />Add a scene</button></li>
  {/if}
</ol>

<style>
  ol {
    display: flex;
    gap: 8px;
    padding: 10px max(12px, 50% - 32.25rem);
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  li {
    display: flex;
    flex: none;
    border-radius: 12px;
  }
  .over {
    outline: 3px dashed var(--accent);
  }
  button:not(.add) {
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
    width: clamp(8.5rem, 30vw, 10.5rem);
    padding: 6px;
    text-align: left;
    scroll-margin: 12px 7.5rem;
  }
  .add {
    width: 6.5rem;
    border-style: dashed;
    background: none;
  }
  .art {
    position: relative;
    order: -1;
    height: clamp(3.25rem, 9vh, 5rem);
    overflow: hidden;
    border-radius: 7px;
  }
  .faces {
    position: absolute;
    bottom: 3px;
    left: 3px;
    display: flex;
    gap: 2px;
  }
  .badge {
    position: absolute;
    top: 3px;
    right: 3px;
  }
  small {
    gap: 3px;
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
