<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { inWords } from '@cantina/shared/engine/words.ts';
  import type { Cue } from '@cantina/shared/table/adventure.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { useBook } from '../../book/book.svelte.ts';
  import CardPicker, { type Picked } from '../../book/CardPicker.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import Picture from '../../art/Picture.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { lookIn } from './cast.ts';
  import PictureDialog from './PictureDialog.svelte';

  const { cues, onchange }: { cues: readonly Cue[]; onchange: (cues: readonly Cue[]) => void } = $props();
  const [context, book] = [useTable(), useBook()];
  const kinds: Record<Cue['kind'], readonly [icon: string, words: string]> = {
    place: ['add', 'There from the start'],
    later: ['next', 'When you say so'],
    clock: ['clock', 'A countdown'],
    soft: ['coming', 'A warning'],
    hard: ['zap', 'A hard move'],
    temptation: ['tempted', 'A temptation'],
    rest: ['rest', 'A rest'],
    ending: ['finish', 'The ending'],
    treasure: ['treasure', 'A treasure to find'],
  };
  const adders = [
    ['someone', 'Someone', 'npc'],
    ['treasure', 'Treasure', 'treasure'],
    ['countdown', 'Countdown', 'clock'],
    ['picture', 'Picture', 'picture'],
    ['trouble', 'Trouble', 'zap'],
  ] as const;
  /** A number is the cue that is being changed. */
  let open = $state<(typeof adders)[number][0] | number>();
  let removed = $state.raw<{ cue: Cue; at: number }>();
  const onclose = (): void => void (open = undefined);

  function put(cue: Cue): void {
    const twin = cues.some((other, at) => at !== open && JSON.stringify(other) === JSON.stringify(cue));
    if (twin) notices.show(`“${cue.label}” is in this scene already.`, 'good');
    else onchange(typeof open === 'number' ? cues.with(open, cue) : [...cues, cue]);
    onclose();
  }

  function fromBook({ kind, name, foe }: Picked): void {
    put(
      kind === 'thing'
        ? { kind: 'treasure', label: name, intent: { type: 'give-thing', name } }
        : { kind: 'place', label: name, intent: { type: 'bring-on', kind, name, ...(foe && { foe }) } },
    );
  }

  function remove(cue: Cue, at: number): void {
    removed = { cue, at };
    onchange(cues.toSpliced(at, 1));
  }

  function putBack({ cue, at }: { cue: Cue; at: number }): void {
    onchange(cues.toSpliced(at, 0, cue));
    removed = undefined;
  }

  function detailOf({ kind, intent: { type, text, size, picture } }: Cue): string {
    if (type === 'show-picture')
      return String(picture) in context.view.table.pictures
        ? 'A picture to show'
        : 'This picture has been deleted';
    return [kinds[kind][1], text ?? (size && `${size} steps`)].filter(Boolean).join(': ');
  }
</script>

<fieldset class="stack tight">
  <legend>Who and what is in it?</legend>
  {#each cues as cue, at (at)}
    {const look = $derived(lookIn(context.view.table, book.cards, cue))}
    {const { picture, foe } = $derived(cue.intent)}
    <div class="row tight">
      <Choice label={cue.label} detail={detailOf(cue)} onclick={() => (open = at)}>
        {#if look}<Portrait {look} size={40} foe={foe === true} />
        {:else if typeof picture === 'string'}<Picture hash={picture} />
        {:else}<Icon name={kinds[cue.kind][0]} size={32} />{/if}
      </Choice>
      <IconButton icon="delete" label="Take out {cue.label}" onclick={() => remove(cue, at)} />
    </div>
  {/each}
  {#if removed && cues.length < limits.cues}
    {const last = $derived(removed)}
    <button class="quiet" onclick={() => putBack(last)}><Icon name="undo" />Put back {last.cue.label}</button>
  {/if}
  {#if cues.length < limits.cues}
    <div class="adders">
      {#each adders as [id, label, icon] (id)}
        <button class="tile" aria-label="Add {id}" onclick={() => (open = id)}>
          <Icon name={icon} size={24} />{label}
        </button>
      {/each}
    </div>
  {:else}
    <p class="muted">A scene holds at most {limits.cues} of these.</p>
  {/if}
</fieldset>

{#if open === 'someone' || open === 'treasure'}
  <Dialog title={open === 'someone' ? 'A person or a ship' : inWords(open)} icon="book" wide {onclose}>
    <CardPicker kinds={open === 'someone' ? ['person', 'ship'] : ['thing']} onpick={fromBook} />
  </Dialog>
{:else if open === 'picture'}
  <PictureDialog onpick={put} {onclose} />
{:else if open !== undefined}
  <!-- The game's own cues are asked for as its packs describe them, which takes its schemas. -->
  <Lazy load={() => import('./CueDialog.svelte')}>
    {#snippet children({ default: CueDialog })}
      <CueDialog
        cue={typeof open === 'number' ? cues[open] : undefined}
        sort={open === 'countdown' ? open : undefined}
        ondone={put}
        {onclose}
      />
    {/snippet}
  </Lazy>
{/if}

<style>
  .adders {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .adders button {
    flex: 1 1 auto;
    border-style: dashed;
    border-color: var(--edge);
    background: none;
    font-size: 0.8125rem;
  }
</style>
