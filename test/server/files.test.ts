import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { logSource } from '@cantina/server/log/log-stream.ts';
import { loadLog } from '@cantina/shared/protocol/read-log.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { api, cleanUp, startCantina, type Cantina } from './cantina.testkit.ts';
import { resealed } from './log-file.testkit.ts';
import { outcome, Party, sql } from './party.testkit.ts';

let cantina: Cantina;
beforeAll(async () => void (cantina = await startCantina()));
afterAll(cleanUp);

/** It has names in three scripts, an undo and a picture. */
const clean = readFileSync(new URL('../fixtures/format-1/table.cantina.jsonl', import.meta.url), 'utf8');
const lines = clean.trimEnd().split('\n');
const upload = (body: string | Buffer, query = '') =>
  api(cantina.url, 'POST', `/api/imports${query}`, { body });

async function exportOf(body: string | Buffer, query = ''): Promise<string> {
  const party = await Party.of(cantina.url, (await upload(body, query)).body);
  return party.get(party.mc, '/log');
}

/** In pieces of 1, 2, 3… bytes, so that marks, letters and line ends fall across them. */
async function stateIn(file: string | Buffer): Promise<string> {
  const bytes = Buffer.from(file);
  const pieces = [];
  for (let at = 0; at < bytes.length;) pieces.push(bytes.subarray(at, (at += 1 + (pieces.length % 50))));
  return JSON.stringify((await loadLog(logSource(Readable.from(pieces), false))).timeline.state);
}

const crlf = clean.replaceAll('\n', '\r\n');
const reversed = (_: string, value: any) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

test.each<[string, string | Buffer]>([
  ['a BOM', `\ufeff${clean}`],
  ['CRLF', crlf],
  ['CR', clean.replaceAll('\n', '\r')],
  ['blank lines and spaces', `\n${clean.replaceAll('\n', ' \n\t\n  ')}`],
  ['no final newline', clean.trimEnd()],
  ['UTF-16 from Notepad', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
  ['UTF-16 without a BOM', Buffer.from(clean, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['reordered keys', lines.map((line) => JSON.stringify(JSON.parse(line, reversed))).join('\n')],
  ['escaped letters', clean.replace(/[\u0080-\uffff]/g, escaped)],
])('a file with %s reads like the clean one', async (_, file) => {
  expect(await stateIn(file)).toBe(await stateIn(clean));
  expect(await exportOf(file)).toBe(await exportOf(clean));
});

const edited = (line: number, change: (record: any) => void) => {
  const record = JSON.parse(lines[line - 1]!);
  change(record);
  return lines.with(line - 1, JSON.stringify(record)).join('\n');
};
const [last, pictureLine] = [lines.length, lines.length - 1];
const undoLine = lines.findIndex((line) => line.includes('table.restored')) + 1;
const cutInLine = (line: number) => lines.slice(0, line).join('\n').slice(0, -20);
const forged = (line: number, change: (record: any) => void) => resealed(edited(line, change));

test.each<[string, string | Buffer, string, string]>([
  ['empty', '', 'not-a-log', 'empty'],
  ['huge and something else', 'holiday video\n'.repeat(2e6), 'not-a-log', 'line 1'],
  ['something else', 'name,score\nAna,3\n', 'not-a-log', 'line 1'],
  ['cut in its header', cutInLine(1), 'damaged', 'Line 1 of the file is damaged: its header is cut off'],
  ['cut in a line', cutInLine(50), 'cut-off', 'in line 50, but its first 48 entries'],
  ['cut between lines', lines.slice(0, 50).join('\n'), 'cut-off', 'before its closing line'],
  ['newer', edited(1, (header) => (header.version = 99)), 'newer-format', 'format 99 (line 1)'],
  ['for another game', edited(1, (header) => (header.ruleset = 'chess')), 'unknown-ruleset', 'chess'],
  [
    'garbled',
    lines.with(9, '{"kind":').join('\r\n'),
    'damaged',
    'Line 10 of the file is damaged: it is not JSON',
  ],
  ['short of a line', lines.toSpliced(9, 1).join('\n'), 'damaged', 'Line 10 of the file is damaged: entry 9'],
  ['short of its picture', lines.toSpliced(-2, 1).join('\n'), 'damaged', `checksum in line ${last - 1}`],
  ['changed', clean.replace('the crystal', 'the biscuit'), 'damaged', `checksum in line ${last}`],
  ['two files in one', clean + clean, 'damaged', `Line ${last + 1} `],
  ['with an unknown event', forged(9, (entry) => (entry.events[0].type = 'x')), 'damaged', 'Line 9 '],
  [
    'with a repeated entry',
    forged(9, (entry) => (entry.id = JSON.parse(lines[1]!).id)),
    'damaged',
    'repeats',
  ],
  [
    'with a lost undo',
    forged(undoLine, (entry) => (entry.events[0].to = 'x')),
    'damaged',
    `Line ${undoLine} `,
  ],
  [
    'with a broken picture',
    edited(pictureLine, (each) => (each.data = 'AAAA')),
    'damaged',
    `Line ${pictureLine} `,
  ],
])('a file that is %s is refused with the cause, and nothing is imported', async (_, file, code, cause) => {
  const rows = () =>
    ['tables', 'entries', 'snapshots', 'keys', 'pictures'].map((part) =>
      sql(cantina.data, `SELECT count(*) FROM ${part}`),
    );
  const before = rows();
  expect((await upload(file)).body.error).toEqual({ code, message: expect.stringContaining(cause) });
  if (code !== 'cut-off') expect((await upload(file, '?recover=true')).body.error.code).toBe(code);
  expect(rows()).toEqual(before);
});

test('a cut-off file is recovered as far as its whole entries go', async () => {
  const recovered = (await exportOf(cutInLine(50), '?recover=true')).trimEnd().split('\n');
  expect(recovered.slice(1, -1)).toEqual(lines.slice(1, 49));
});

test('a download is named after its table, in any script', async () => {
  const made = await upload(clean);
  expect(outcome(made)).toBe('201');
  const party = await Party.of(cantina.url, made.body);
  const { headers } = await party.call(party.mc, 'GET', '/log');
  expect(decodeURIComponent(headers.get('content-disposition')!)).toContain(
    "''Samstagshelden-土曜日.cantina.jsonl",
  );
});
