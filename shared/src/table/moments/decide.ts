import { seesAny } from '../../engine/audience.ts';
import { isPermanent, type Entry } from '../../engine/entry.ts';
import { limits } from '../../engine/limits.ts';
import { sameItems, type Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { requireChange, requireMc, type TableTransaction } from '../guards.ts';
import { viewerOf, type Table } from '../state.ts';
import type { MomentEvent, MomentIntent } from './schemas.ts';
import { editsOf, entryOfPanel, momentKey, momentOf } from './state.ts';

type Of<T extends MomentIntent['type']> = Extract<MomentIntent, { type: T }>;

/** A secret move may end a go in the open, which does not make the move known. */
function isSecret({ events }: Entry): boolean {
  const story = events.filter((event) => !isPermanent(event));
  return (story.length > 0 ? story : events).every(({ secret }) => secret);
}

function requirePanel(subject: Entry | undefined): void {
  if (!subject || isSecret(subject)) refuse('not-found', 'That panel is not in this table’s storybook.');
}

function requireSession({ session }: Table, number: number): void {
  if (number > session.number) refuse('not-found', `Session ${number} has not been played yet.`);
}

function remember(tx: TableTransaction, intent: Of<'remember'>, subject: Entry | undefined): void {
  const { actor } = tx;
  const { table } = tx.state;
  if (actor.role === 'watcher') refuse('not-allowed', 'You are watching, so the players catch the moments.');
  if (!subject || !seesAny(viewerOf(actor), subject))
    refuse('not-found', 'That moment is not in this table’s log.');
  const about = { entry: subject.id, seat: actor.id };
  const old = momentOf(table, about);
  // A second bare tap must not wipe out the words that followed the first.
  const { text = '' } = intent;
  const clears = intent.text === '' && intent.entry !== undefined;
  const repeats = old && (old.text === text || (!text && !clears));
  requireChange(!repeats, 'You have caught that moment already.');
  const caught = [...Object.values(table.moments.remembered), ...Object.values(table.secretMoments)].filter(
    ({ seat, session }) => seat === actor.id && session === table.session.number,
  );
  if (!old && caught.length >= limits.moments)
    refuse('limit', `You have caught ${limits.moments} moments this session. Let one go to catch another.`);
  const secret = isSecret(subject) && { secret: [actor.id] };
  tx.emit({ type: 'table.remembered', ...about, text, ...secret });
}

function forget(tx: TableTransaction, { entry, seat = tx.actor.id }: Of<'forget'>): void {
  const { table } = tx.state;
  if (seat !== tx.actor.id) requireMc(tx);
  if (!momentOf(table, { entry, seat })) refuse('not-found', 'That moment is not one that was caught.');
  const secret = momentKey({ entry, seat }) in table.secretMoments && { secret: [seat] };
  tx.emit({ type: 'table.forgotten', entry, seat, ...secret });
}

function pickFavourite(tx: TableTransaction, intent: Of<'pick-favourite'>, subject: Entry | undefined): void {
  const { actor } = tx;
  const { table } = tx.state;
  const { panel, session = table.session.number } = intent;
  if (actor.role === 'watcher')
    refuse('not-allowed', 'You are watching, so the players pick the favourites.');
  requireSession(table, session);
  if (panel) requirePanel(subject);
  const old = editsOf(table, session).favourites[actor.id] ?? null;
  requireChange(
    old !== panel,
    panel ? 'That is your favourite already.' : 'You have not picked a favourite.',
  );
  tx.emit({ type: 'table.favourite-picked', session, seat: actor.id, panel });
}

function editOf(
  tx: TableTransaction,
  intent: Extract<MomentIntent, { session: number }>,
  subject: Entry | undefined,
): MomentEvent {
  const { session } = intent;
  requireSession(tx.state.table, session);
  const edits = editsOf(tx.state.table, session);
  const requireRoomFor = (panel: Id): void => {
    const touched = new Set([...Object.keys(edits.panels), ...Object.keys(edits.added), panel]);
    if (touched.size > limits.panels)
      refuse('limit', `At most ${limits.panels} panels of a chapter can be changed or added.`);
  };
  switch (intent.type) {
    case 'edit-panel': {
      const { panel, prose, quotes = [], shown } = intent;
      requirePanel(subject);
      requireRoomFor(panel);
      const old = edits.panels[panel];
      const reworded = quotes.filter(({ from, to }) => from !== to);
      if (reworded.length + (old?.quotes?.length ?? 0) > limits.rewordings)
        refuse('limit', 'That panel has been reworded too often. Put it back as it was, and start again.');
      const change = {
        ...(prose !== undefined && prose !== old?.prose && { prose }),
        ...(reworded.length > 0 && { quotes: reworded }),
        ...(shown !== undefined && shown !== old?.shown && { shown }),
      };
      requireChange(Object.keys(change).length > 0, 'The panel is like that already.');
      return { type: 'table.panel-edited', session, panel, ...change };
    }
    case 'reset-panel':
      requireChange(intent.panel in edits.panels || intent.panel in edits.added, 'That panel is as it was.');
      return { type: 'table.panel-reset', session, panel: intent.panel };
    case 'add-panel': {
      requirePanel(subject);
      const panel = `${entryOfPanel(intent.after)}-${tx.newId()}`;
      requireRoomFor(panel);
      return { type: 'table.panel-added', session, panel, text: intent.text };
    }
    case 'order-panels': {
      const { panels } = intent;
      if (new Set(panels).size < panels.length) refuse('malformed', 'The order names a panel twice.');
      requireChange(!sameItems(panels, edits.order), 'The panels are in that order already.');
      return { type: 'table.panels-ordered', session, panels };
    }
    case 'title-chapter':
      requireChange(intent.title !== edits.title, 'The chapter has that title already.');
      return { type: 'table.chapter-titled', session, title: intent.title };
  }
}

/** While the table has stopped, the lines are for the session to come. */
function writePreviously(tx: TableTransaction, { lines }: Of<'write-previously'>): void {
  const { table } = tx.state;
  const session = table.session.number + (table.session.open ? 0 : 1);
  const old = editsOf(table, session).previously;
  requireChange(JSON.stringify(old) !== JSON.stringify(lines), 'Those are the lines already.');
  tx.emit({ type: 'table.previously-written', session, lines });
}

/** `subject` is the entry that `subjectOf` names, if the log has it. */
export function decideForMoments(
  tx: TableTransaction,
  intent: MomentIntent,
  subject: Entry | undefined,
): void {
  const size = (): number => JSON.stringify([tx.state.table.moments, tx.state.table.secretMoments]).length;
  const before = size();
  if (intent.type === 'remember') remember(tx, intent, subject);
  else if (intent.type === 'forget') forget(tx, intent);
  else if (intent.type === 'pick-favourite') pickFavourite(tx, intent, subject);
  else if (intent.type === 'write-previously') writePreviously(tx, intent);
  else tx.emit(editOf(tx, intent, subject));
  if (size() > Math.max(before, limits.momentBytes))
    refuse(
      'limit',
      'The storybook has no room for more words. The MC can shorten or take out some old ones.',
    );
}
