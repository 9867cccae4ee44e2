<script lang="ts">
  import { untrack } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { clipped } from '@cantina/shared/engine/words.ts';
  import { lookFor, pickedLook } from '@cantina/shared/table/looks/look-for.ts';
  import { keysOf, nameKey, unnumbered, type Thing } from '@cantina/shared/table/looks/state.ts';
  import Figure from '../art/Figure.svelte';
  import { usePictures } from '../art/pictures.ts';
  import Portrait from '../art/Portrait.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useInSight } from '../table/scene/in-sight.ts';
  import { useHoldings } from '../things/holdings.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { useDesk } from './desk.ts';

  const { picture, onused, onclose }: { picture: string; onused: () => void; onclose: () => void } = $props();
  const [context, desk, urlOf, inSight] = [useTable(), useDesk(), usePictures(), useInSight()];
  const { table, story, game } = $derived(context.view);
  const given = untrack(() =>
    clipped(table.pictures[picture]?.replace(/\.[a-z]{3,4}$/i, '') || 'A picture', limits.name),
  );
  let typed = $state(given);
  const name = $derived(typed.trim() || given);
  const from = $derived(table.handedIn[picture]?.seat);
  const heroes = $derived(inSight().filter(({ hero }) => hero));
  const holdings = useHoldings();
  const carriers = $derived(holdings.carriers.flatMap(({ id }) => context.things[id] ?? []));
  let page = $state<'look' | 'treasure' | 'delete'>();
  let busy = false;

  function wears(key: string): boolean {
    const look = pickedLook(table, key);
    return look !== undefined && 'picture' in look && look.picture === picture;
  }

  async function use(...intents: Intent[]): Promise<void> {
    if (busy) return;
    busy = true;
    let done = true;
    for (const intent of intents) done &&= await context.send(intent);
    busy = false;
    if (done) onused();
  }

  /** A look goes by name, and is kept in secret until something of that name arrives. */
  async function bringIn(arrival: Intent): Promise<void> {
    const key = nameKey(name);
    if (wears(key)) return use(arrival);
    const here = [...(context.screens.overview.things?.(game) ?? []), ...Object.values(story.things ?? {})];
    if (here.some((thing) => keysOf(thing).includes(key)))
      return notices.show(`Something here is called “${name}” already. Give this one another name.`);
    return use({ type: 'set-look', name, look: { picture } }, arrival);
  }

  function dress({ id, name, hero }: Thing): Promise<void> {
    const who = hero ? { character: id } : { name: unnumbered(name) };
    return use({ type: 'set-look', ...who, look: { picture } });
  }

  const give = (to?: Thing): Promise<void> => bringIn({ type: 'give-thing', name, to: to?.id });

  const backdrop = $derived(
    desk.backdrop?.(context.view, picture) ??
      (story.scene
        ? { type: 'set-backdrop', picture }
        : { type: 'set-scene', title: name, mood: { picture } }),
  );
</script>

{#snippet tile(label: string, icon: string, onclick: () => unknown)}
  <button class="tile" {onclick}><Icon name={icon} size={28} />{label}</button>
{/snippet}

{#snippet people(things: readonly Thing[], onpick: (thing: Thing) => unknown)}
  {#each things as thing (thing.id)}
    <Choice label={thing.name} onclick={() => onpick(thing)}>
      <Portrait look={lookFor(table, thing)} size={40} />
    </Choice>
  {/each}
{/snippet}

<Dialog title="Use this picture" icon="picture" {onclose}>
  <div class="row both">
    <img src={urlOf(picture)} alt={given} />
    <div class="row standing" role="img" aria-label="As it would stand on the stage">
      <Figure look={{ picture }} unit={120} />
    </div>
  </div>
  <label class="label">
    Its name<input bind:value={typed} maxlength={limits.name} placeholder={given} />
  </label>
  <div class="grid" style:--cell="5.5rem" role="group" aria-label="Make it">
    {@render tile('A friend', 'aid', () => bringIn({ type: 'bring-on', name, foe: false }))}
    {@render tile('A foe', 'beast', () => bringIn({ type: 'bring-on', name, foe: true }))}
    {#if !desk.noShips}
      {@render tile('A ship', 'ship', () => bringIn({ type: 'bring-on', kind: 'ship', name, foe: false }))}
    {/if}
    {#if inSight().length > 0}
      {@render tile(heroes.length > 0 ? 'A hero' : 'Someone here', 'hero', () => (page = 'look'))}
    {/if}
    {@render tile('A treasure', 'treasure', () => (page = 'treasure'))}
    {@render tile('Backdrop', 'scene', () => use(backdrop))}
    {@render tile('Just show it', 'picture', () => use({ type: 'show-picture', picture }))}
    {#if story.scene?.mood?.picture === picture}
      {@render tile('Old backdrop', 'undo', () => use({ type: 'set-backdrop', picture: null }))}
    {/if}
  </div>
  {#snippet actions()}
    <button class="danger" onclick={() => (page = 'delete')}>Delete</button>
    {#if from}<button onclick={() => use({ type: 'keep-picture', picture })}>Keep for later</button>{/if}
  {/snippet}
</Dialog>

{#if page === 'look'}
  <Dialog title="Who looks like this?" icon="hero" onclose={() => (page = undefined)}>
    {@render people(inSight(), dress)}
  </Dialog>
{:else if page === 'treasure'}
  <Dialog title="Who gets it?" icon="treasure" onclose={() => (page = undefined)}>
    {@render people(carriers, give)}
    <Choice
      label="The party finds it"
      detail="Anyone can pick it up"
      icon="treasure"
      onclick={() => give()}
    />
  </Dialog>
{:else if page === 'delete'}
  <Confirm
    title="Delete “{given}” for good?"
    yes="Delete for good"
    onyes={() => context.send({ type: 'delete-picture', picture })}
    onclose={() => (page = undefined)}
  >
    <p>
      It goes from this table, its replay links and its exports, and Undo cannot bring it back. Whatever looks
      like it gets its old look again.
    </p>
    <p>
      Files that were saved earlier keep it, and so does any “What if…” table made from this one: delete it
      there too.
    </p>
  </Confirm>
{/if}

<style>
  .both > * {
    flex: 1;
    justify-content: center;
    width: 0;
    height: clamp(130px, 26dvh, 240px);
    border-radius: var(--radius);
    background: #0006;
    object-fit: contain;
  }
  .both > .standing {
    background: linear-gradient(#1c2a58 75%, #3a3550 0);
  }
</style>
