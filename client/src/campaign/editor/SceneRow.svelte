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
      <button aria-pressed={scene.id === picked} onclick={() => onpick(scene.id)}>
        <b class="clip">{at + 1}. {titleOf(scene)}</b>
        <span class="art">
          <span class="scenery"><Backdrop name={scene.backdrop} mood={scene.mood} /></span>
          <span class="faces">
            {#each castOf(context.view.table, book.cards, scene.cues).slice(0, 3) as { id, look, side } (id)}
              <Portrait {look} size={24} foe={side === 'foe'} />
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
            {#if ways.length > 1}{ways.map((way) => numberOf(way.scene.id)).join(' or ')}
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
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.75rem, 26vw, 9.5rem), 1fr));
    gap: 6px;
    padding: 10px max(12px, 50% - 32.25rem);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  li {
    display: grid;
    border-radius: 12px;
  }
  .over {
    outline: 3px dashed var(--accent);
  }
  button:not(.add) {
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
    padding: 5px;
    font-size: clamp(0.8125rem, 2vw, 1rem);
    text-align: left;
  }
  .add {
    border-style: dashed;
    background: none;
  }
  .art {
    position: relative;
    order: -1;
    height: clamp(2.75rem, 12vw, 5rem);
    overflow: hidden;
    border-radius: 7px;
  }
  .scenery {
    position: absolute;
    inset: 0;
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
