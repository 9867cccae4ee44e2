import type { z } from 'zod';
import { read } from '../../engine/fields.ts';
import { limits } from '../../engine/limits.ts';
import type { Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { remembered } from '../../engine/remembered.ts';
import { aimAt, tableCues, type Cue } from '../adventure.ts';
import { find, mcOnly, requireChange, requireRoom, type TableTransaction } from '../guards.ts';
import { tableIntent, type TableIntentOf } from '../intents.ts';
import type { Ruleset } from '../ruleset.ts';
import type { AdventureIntent } from './schemas.ts';
import type { OwnAdventure, OwnScene, Writing } from './state.ts';

const sizeOf = remembered((writing: object) => JSON.stringify(writing).length);
const sizeOfAll = (all: readonly object[]): number => all.reduce((size, each) => size + sizeOf(each), 0);

function findScene({ scenes }: OwnAdventure, id: Id): OwnScene {
  return scenes.find((scene) => scene.id === id) ?? refuse('not-found', 'That scene has been deleted.');
}

function requireLatest(what: string, kept: { readonly version: number } | undefined, version: number): void {
  if ((kept?.version ?? 0) === version) return;
  refuse(
    'moved-on',
    `That ${what} was ${kept ? 'changed' : 'deleted'} in another tab or on another device, so this was not saved over it.`,
  );
}

function requireSlim({ adventures }: Writing, id: Id): void {
  const adventure = find(adventures, id, 'adventure');
  if (adventure.scenes.length > limits.scenes)
    refuse('limit', `An adventure holds at most ${limits.scenes} scenes. Go on in a second one.`);
  if (sizeOf(adventure) > limits.adventureBytes)
    refuse('limit', `An adventure can be at most ${limits.adventureBytes / 1024} kB. Go on in a second one.`);
  if (sizeOfAll(Object.values(adventures)) > limits.tableAdventureBytes)
    refuse('limit', 'Your adventures are full. Download some old ones, and then delete them.');
}

/** A button in a scene from someone else's file must not be able to hand the table over. */
export function requireCueType(rules: Ruleset, { label, intent: { type } }: Cue): void {
  if (!tableCues.includes(type) && !rules.intentTypes.includes(type))
    refuse('not-allowed', `The cue “${label}” is not something that a scene of ${rules.name} can do.`);
}

/** As the table will check it when it is fired, with some hero in place of `$hero`. */
function requireFirable(rules: Ruleset, cue: Cue): void {
  requireCueType(rules, cue);
  const schema: z.ZodType = tableCues.includes(cue.intent.type) ? tableIntent : rules.intents;
  read(schema, aimAt(cue.intent, 'hero'), 'cue');
}

function writeScene(tx: TableTransaction, rules: Ruleset, intent: TableIntentOf<'write-scene'>): void {
  const { type: _, adventure, scene: id, version, after, ...written } = intent;
  const { scenes } = find(tx.state.table.adventures, adventure, 'adventure');
  const placeOf = (scene: Id | undefined): number => scenes.findIndex((each) => each.id === scene);
  if (id === 'crawl') refuse('malformed', 'The id “crawl” is kept for the opening words.');
  requireLatest('scene', scenes[placeOf(id)], version);
  for (const cue of written.cues) requireFirable(rules, cue);
  const at = placeOf(id) >= 0 ? placeOf(id) : placeOf(after) + 1 || scenes.length;
  const scene = { id, version: version + 1, ...written };
  tx.emit({ type: 'table.scene-written', adventure, at, scene, secret: mcOnly });
  requireSlim(tx.state.table, adventure);
}

function discard(tx: TableTransaction, adventure: OwnAdventure, scene?: OwnScene): void {
  const kept = Object.values(tx.state.table.bin);
  const dropped = kept
    .filter((_, at) => {
      const rest = [...kept.slice(at), scene ?? adventure];
      return rest.length > limits.deleted || sizeOfAll(rest) > limits.deletedBytes;
    })
    .map(({ id }) => id);
  const what = { adventure: adventure.id, ...(scene && { scene: scene.id }) };
  tx.emit({ type: 'table.writing-deleted', deleted: tx.newId(), ...what, dropped, secret: mcOnly });
}

function restore(tx: TableTransaction, id: Id): void {
  const { adventures, bin } = tx.state.table;
  const deleted = bin[id] ?? refuse('not-found', 'That is not in the bin any more.');
  if ('adventure' in deleted) {
    requireChange(!adventures[deleted.adventure.id], 'That adventure is on the table already.');
    requireRoom(adventures, limits.adventures, 'adventures of your own');
  } else {
    const { scenes } = adventures[deleted.from] ?? refuse('not-found', 'Bring its adventure back first.');
    requireChange(
      !scenes.some(({ id }) => id === deleted.scene.id),
      'That scene is in its adventure already.',
    );
  }
  tx.emit({ type: 'table.writing-restored', deleted: id, secret: mcOnly });
  requireSlim(tx.state.table, 'adventure' in deleted ? deleted.adventure.id : deleted.from);
}

export function decideForAdventures(tx: TableTransaction, rules: Ruleset, intent: AdventureIntent): void {
  const { adventures } = tx.state.table;
  switch (intent.type) {
    case 'write-adventure': {
      const { type: _, adventure: id, version, ...cover } = intent;
      requireLatest('adventure', adventures[id], version);
      if (!adventures[id]) requireRoom(adventures, limits.adventures, 'adventures of your own');
      tx.emit({
        type: 'table.adventure-written',
        cover: { id, version: version + 1, ...cover },
        secret: mcOnly,
      });
      return requireSlim(tx.state.table, id);
    }
    case 'write-scene':
      return writeScene(tx, rules, intent);
    case 'move-scene': {
      const adventure = find(adventures, intent.adventure, 'adventure');
      const scene = findScene(adventure, intent.scene);
      const to = Math.min(intent.to, adventure.scenes.length - 1);
      requireChange(adventure.scenes[to] !== scene, 'The scene is there already.');
      return tx.emit({
        type: 'table.scene-moved',
        adventure: adventure.id,
        scene: scene.id,
        to,
        secret: mcOnly,
      });
    }
    case 'delete-scene': {
      const adventure = find(adventures, intent.adventure, 'adventure');
      return discard(tx, adventure, findScene(adventure, intent.scene));
    }
    case 'delete-adventure':
      return discard(tx, find(adventures, intent.adventure, 'adventure'));
    case 'restore-deleted':
      return restore(tx, intent.deleted);
  }
}
