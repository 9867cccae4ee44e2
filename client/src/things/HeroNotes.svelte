<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import { noteKey, type HeroNote } from '@cantina/shared/table/things/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import NotePad from './NotePad.svelte';

  /** A view holds only the notes that its viewer may read. */
  const { character }: { character: Id } = $props();
  const context = useTable();
  const { table } = $derived(context.view);
  const writing = $derived(context.live !== undefined && context.owns(character));
  const others = $derived(
    Object.values(table.heroNotes).filter(
      (note) => note.character === character && !(writing && note.seat === context.viewer.seat),
    ),
  );
  const player = $derived(context.cast.find(({ id }) => id === character)?.seat);
  const current = $derived(table.heroNotes[noteKey(character, player ?? '')]?.text ?? '');
  let erasing = $state.raw<HeroNote>();

  function write(seat: Id, text: string): Promise<boolean> {
    return context.send({ type: 'write-hero-note', character, seat, text });
  }
</script>

{#if writing}{#key character}<NotePad {character} />{/key}{/if}
{#each others as note (note.seat)}
  <h3>{note.seat === context.viewer.seat ? 'Your' : `${seatName(table, note.seat)}’s`} notes</h3>
  <p class="panel prose">{note.text}</p>
  {#if context.live}
    <div class="wrap tight">
      {#if context.isMc && player && !current.includes(note.text)}
        <button onclick={() => write(player, `${current}\n\n${note.text}`)}>
          Copy to {seatName(table, player)}, who plays them now
        </button>
      {/if}
      <button class="quiet" onclick={() => (erasing = note)}>Erase</button>
    </div>
  {/if}
{:else}
  {#if !writing}<p class="muted">Their player has written no notes.</p>{/if}
{/each}

{#if erasing}
  {const { seat } = $derived(erasing)}
  <Confirm
    title="Erase these notes?"
    yes="Erase them"
    onyes={() => write(seat, '')}
    onclose={() => (erasing = undefined)}
  >
    <p>Undo does not bring them back.</p>
  </Confirm>
{/if}
