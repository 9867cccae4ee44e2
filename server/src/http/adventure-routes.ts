import { id, read } from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { counted } from '@cantina/shared/engine/words.ts';
import { fileTooLarge, readExtras } from '@cantina/shared/packs/adventure-file/read.ts';
import { splitExtras } from '@cantina/shared/packs/adventure-file/split.ts';
import { unpack } from '@cantina/shared/packs/adventure-file/unpack.ts';
import { adventureFileText, packAdventure } from '@cantina/shared/packs/adventure-file/write.ts';
import { problemText } from '@cantina/shared/packs/problems.ts';
import { decodePack } from '@cantina/shared/packs/read.ts';
import type { AdventuresAdded, PackRefused } from '@cantina/shared/protocol/messages.ts';
import { bookOf } from '@cantina/shared/story/book/book.ts';
import { find } from '@cantina/shared/table/guards.ts';
import { rollNotation } from '../dice.ts';
import type { LogStore } from '../log/store.ts';
import { Rate } from '../rate.ts';
import { readPicture } from '../table/picture.ts';
import type { Route, Visit } from './visit.ts';
import { readPackAside } from './pack-reading.ts';
import { bodyBytes } from './site.ts';

/** A file with its pictures is held whole in memory. */
const files = new Rate(0.2, 10, 'That is a lot of adventures at once. Wait a few seconds and try again.');

async function download(store: LogStore, { call, table, viewer }: Visit): Promise<Response> {
  files.take(table.id);
  const book = bookOf(await table.remember(), viewer);
  const { rules, state } = table;
  const own = find(state.table.adventures, read(id, call.req.param('adventure'), 'adventure'), 'adventure');
  if (own.scenes.length === 0) refuse('not-allowed', 'Give the adventure a scene first.');
  const packed = packAdventure(rules, state.table, book, own);
  // Better to hear of it now than from whoever it was sent to.
  const [problem] = (await readPackAside({ text: packed.pack, game: rules.id })).problems ?? [];
  if (problem) refuse('not-allowed', `It cannot be made into a pack yet. ${problem.message}`);
  if (packed.extras.cards.length > limits.adventureCards)
    refuse('limit', `An adventure can take along at most ${limits.adventureCards} cards. Split it in two.`);

  const pictures = [];
  let size = Buffer.byteLength(adventureFileText(packed, []));
  for (const picture of packed.pictures) {
    const { bytes } =
      (await store.picture(table.id, picture)) ??
      refuse('not-found', 'One of its pictures has just been deleted. Try again.');
    const entry = {
      name: state.table.pictures[picture] ?? 'A picture',
      picture,
      data: Buffer.from(bytes).toString('base64'),
    };
    size += entry.data.length + 1024;
    if (size > limits.adventureFileBytes) refuse('too-large', `${fileTooLarge} Take some pictures out.`);
    pictures.push(entry);
  }
  return call.body(adventureFileText(packed, pictures), 200, {
    'content-type': 'application/yaml; charset=utf-8',
  });
}

async function add(store: LogStore, { call, table, viewer }: Visit): Promise<Response> {
  files.take(table.id);
  const bytes = await bodyBytes(call, limits.adventureFileBytes, () => refuse('too-large', fileTooLarge));
  const parts = splitExtras(decodePack(bytes, (encoding) => new TextDecoder(encoding)));
  const { pack, problems } = await readPackAside({ text: parts.pack, game: table.rules.id });
  if (!pack) {
    const [first = ''] = problems.map(problemText);
    const error: PackRefused = {
      code: 'bad-pack',
      message: `The pack has ${counted(problems.length, 'problem')}. ${first}`,
      problems,
    };
    return call.json({ error }, 422);
  }
  const extras = readExtras(parts.extras);
  const pictures = extras.pictures.map(({ name, picture, data }) => {
    const found = readPicture(Buffer.from(data, 'base64'));
    return found.hash === picture ? found : refuse('bad-picture', `The picture “${name}” is damaged.`);
  });
  let added: AdventuresAdded | undefined;
  await table.record(async (state) => {
    const actor = viewer.seat ?? '';
    const memory = await table.remember();
    const context = { ...table.chance, actor, notation: rollNotation, memory: () => memory };
    const unpacked = unpack(table.rules, state, { pack, extras }, context);
    for (const picture of pictures) await store.putPicture(table.id, picture.hash, picture);
    added = unpacked.added;
    return { actor, events: unpacked.events };
  });
  return call.json(added, 201);
}

export function addAdventureRoutes(route: Route, store: LogStore): void {
  route('GET', '/adventures/:adventure', 'mc', (visit) => download(store, visit));
  route('POST', '/adventures', 'mc', (visit) => add(store, visit));
}
