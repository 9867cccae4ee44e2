import { limits } from '../engine/limits.ts';
import { refuse } from '../engine/refusal.ts';
import type { TableEvent } from './events.ts';
import type { TableIntentOf } from './intents.ts';
import type { Table } from './state.ts';
import { find, mcOnly, requireChange, requireRoom, type TableTurn } from './turn.ts';

export function setScene(turn: TableTurn, intent: TableIntentOf<'set-scene'>): void {
  const { title, text, backdrop, crawl, source } = intent;
  const scene = { id: turn.newId(), title, text, backdrop, crawl, reading: text !== '' };
  turn.emit({ type: 'story.scene-set', scene: source ? { ...scene, source } : scene });
}

export function finishReading(turn: TableTurn): void {
  requireChange(turn.state.story.scene?.reading === true, 'No scene is being read out.');
  turn.emit({ type: 'story.scene-read' });
}

export function addClock(turn: TableTurn, { name, size }: TableIntentOf<'add-clock'>): void {
  requireRoom(turn.state.story.clocks, limits.clocks, 'countdowns');
  turn.emit({ type: 'story.clock-added', clock: { id: turn.newId(), name, size, filled: 0 } });
}

export function setClock(turn: TableTurn, { clock, filled }: TableIntentOf<'set-clock'>): void {
  const found = find(turn.state.story.clocks, clock, 'countdown');
  if (filled > found.size) refuse('not-allowed', `That countdown has only ${found.size} steps.`);
  requireChange(filled !== found.filled, 'The countdown is there already.');
  turn.emit({ type: 'story.clock-set', clock, filled });
}

export function writeNote(turn: TableTurn, { note, text }: TableIntentOf<'write-note'>): void {
  const { notes } = turn.state.table;
  if (note) find(notes, note, 'note');
  else requireRoom(notes, limits.notes, 'notes');
  turn.emit({ type: 'table.note-written', note: { id: note ?? turn.newId(), text }, secret: mcOnly });
}

export function requireSlimPreparation({ notes, prepared }: Table): void {
  if (JSON.stringify([notes, prepared]).length > limits.preparationBytes) {
    refuse('limit', 'Your notes and prepared things are full. Delete some that you no longer need.');
  }
}

export function pictureAdded(table: Table, picture: string, name: string): TableEvent {
  if (!(picture in table.pictures)) requireRoom(table.pictures, limits.pictures, 'pictures');
  return { type: 'table.picture-added', picture, name, secret: mcOnly };
}

export function showPicture(turn: TableTurn, { picture }: TableIntentOf<'show-picture'>): void {
  if (picture !== null) find(turn.state.table.pictures, picture, 'picture');
  turn.emit({ type: 'table.picture-shown', picture });
}
