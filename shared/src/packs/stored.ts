import { readRecorded, type Excuse } from '../engine/recorded.ts';
import { refuse } from '../engine/refusal.ts';
import { remembered } from '../engine/remembered.ts';
import type { TableEvent } from '../table/events.ts';
import { isSecretKind } from '../table/pack-changes.ts';
import type { Item } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { kindsOf } from './check.ts';
import { quoted } from './spelling.ts';

const storedKinds = remembered((rules: Ruleset) => kindsOf(rules, 'stored'));

/** A cue's intent is checked in full when it is fired. Here it need only be of a type that a cue may have. */
const judgement: Excuse = ({ code, path }) => code === 'custom' && path?.slice(-2).join() !== 'intent,type';

/**
 * A pack in a log was judged once, on upload. It is read for its shape alone, so that a stricter check or a name
 * that the game has since taken cannot spoil it. Other events pass through.
 */
export function readPackEvent(rules: Ruleset, event: TableEvent, excuse: Excuse): TableEvent {
  if (event.type !== 'table.pack-added' && event.type !== 'table.pack-removed') return event;
  if (event.secret?.length) refuse('malformed', 'The secrets of a pack are the MC’s alone.');
  if (event.type === 'table.pack-removed') return event;
  const { content } = event.pack;
  const kinds = storedKinds(rules);
  const stray = Object.keys(content).find(
    (kind) => !Object.hasOwn(kinds, kind) || isSecretKind(rules, kind) !== (event.secret !== undefined),
  );
  if (stray !== undefined) refuse('malformed', `The pack holds ${quoted(stray)}, which cannot go there.`);
  const excused: Excuse = (issue) => judgement(issue) || excuse(issue);
  const lists = Object.entries(kinds).flatMap(([kind, { item, words }]): [string, Item[]][] => {
    const items = content[kind]?.map((each) => readRecorded(item, each, `pack’s ${words[0]}`, excused));
    return items ? [[kind, items]] : [];
  });
  return { ...event, pack: { ...event.pack, content: Object.fromEntries(lists) } };
}
