<script lang="ts">
  import { onMount } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { moveOnIntent, shipsComing, usualPacking } from '@cantina/shared/story/scenes/moving-on.ts';
  import type { Leftover } from '@cantina/shared/story/scenes/scene-rules.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import Portrait from '../art/Portrait.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { useDesk } from './desk.ts';

  interface Props {
    scene: Intent;
    /** It begins another adventure, to which only friends and ships come along unless the MC says so. */
    afresh: boolean;
    onmoved?: () => void;
    onclose: () => void;
  }

  const { scene, afresh, onmoved, onclose }: Props = $props();
  const [context, desk, show] = [useTable(), useDesk(), useShow()];
  const overruled = $state<Record<string, boolean>>({});
  let aboard = $state<boolean>();
  const packing = $derived.by(() => {
    const usual = usualPacking(desk.scenes, context.view, desk.adventures(context.view), { scene, afresh });
    const leftovers = usual.leftovers.map((each) => ({ ...each, comes: overruled[each.id] ?? each.comes }));
    return { leftovers, aboard: aboard ?? usual.aboard };
  });
  const rows: [legend: string, kinds: Leftover['kind'][], yes: string, no: string][] = [
    ['Who comes along?', ['friend', 'ship'], 'Comes along', 'Stays behind'],
    ['Who follows them?', ['villain', 'foe'], 'Follows', 'Stays behind'],
    ['What goes on?', ['countdown', 'map', 'state'], 'Goes on', 'Ends here'],
  ];
  const icons: Partial<Record<string, string>> = { countdown: 'clock', map: 'map', alarm: 'alarm' };
  const choosing = $derived(
    context.waiting
      .filter(({ on, lapsed }) => on === 'player' && !lapsed && !afresh)
      .map(({ character }) => context.nameOf(character)),
  );

  function go(): void {
    const [intent, moved] = [moveOnIntent(desk.scenes, context.view, scene, packing), onmoved];
    void context.send(intent).then((sent) => sent && moved?.());
    onclose();
  }

  // svelte-ignore state_referenced_locally
  const asking =
    packing.leftovers.length + choosing.length > 0 && (afresh || context.view.story.scene !== null);
  onMount(() => (asking ? undefined : go()));
</script>

{#if asking}
  <Dialog title="On to: {scene.title}" icon="scene" {onclose}>
    {#if choosing.length > 0}<p class="panel mixed">
        Still choosing: {listed([...new Set(choosing)])}. You may want to wait for them.
      </p>{/if}
    {#each rows as [legend, kinds, yes, no] (legend)}
      {const row = $derived(packing.leftovers.filter(({ kind }) => kinds.includes(kind)))}
      {#if row.length > 0}
        <fieldset>
          <legend>{legend}</legend>
          <div class="grid" style:--cell="11rem">
            {#each row as { id, name, kind, comes } (id)}
              {const look = $derived(actorIn(show.still, id)?.look)}
              <button class="pick" aria-pressed={comes} onclick={() => (overruled[id] = !comes)}>
                <span class="face">
                  {#if look}<Portrait {look} size={40} />{:else}
                    <Icon name={icons[id] ?? icons[kind] ?? 'battle'} size={28} />
                  {/if}
                </span>
                <span class="grow">{name}<small>{comes ? yes : no}</small></span>
                {#if comes}<Icon name="allow" size={18} />{/if}
              </button>
            {/each}
          </div>
        </fieldset>
      {/if}
      {#if kinds.includes('ship') && desk.scenes.boarding && shipsComing(packing).length > 0}
        <Toggle
          label="The heroes are aboard"
          detail={packing.aboard
            ? 'They fight and do stunts from the ship'
            : 'They are on foot, and the ship waits nearby'}
          on={packing.aboard}
          onchange={(on) => (aboard = on)}
        />
      {/if}
    {/each}
    {#snippet actions()}<button class="primary big" data-first onclick={go}>Move on</button>{/snippet}
  </Dialog>
{/if}

<style>
  .pick {
    gap: 8px;
    padding: 4px 8px 4px 4px;
    line-height: 1.15;
    text-align: left;
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
  }
  [aria-pressed='false'] .face {
    opacity: 0.45;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
