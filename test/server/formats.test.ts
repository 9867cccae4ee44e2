import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { databaseFormat } from '@cantina/server/log/sqlite/schema.ts';
import { logFormat } from '@cantina/shared/protocol/log-file.ts';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacks } from '../hosting/programs.testkit.ts';
import { query, startPostgres } from '../hosting/services.testkit.ts';
import { api, cleanUp, runCantina, startCantina, temporaryFolder, type Cantina } from './cantina.testkit.ts';
import { outcome, Party, png, sql } from './party.testkit.ts';

afterAll(cleanUp);

const fixtures = fileURLToPath(new URL('../fixtures', import.meta.url));
const kept = readdirSync(fixtures)
  .filter((name) => name.startsWith('format-'))
  .map((name) => ({
    name,
    file: readFileSync(join(fixtures, name, 'table.cantina.jsonl'), 'utf8'),
    expected: JSON.parse(readFileSync(join(fixtures, name, 'expected.json'), 'utf8')),
    /** Opening a database writes to it, so tests get a copy. */
    copyData() {
      const data = temporaryFolder();
      cpSync(join(fixtures, name, 'data'), data, { recursive: true });
      return data;
    },
  }));

const entriesIn = (file: string) =>
  file
    .trimEnd()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));

test('today’s formats have a fixture', () => {
  const versions = kept.map(({ file, copyData }) => [
    JSON.parse(file.split('\n')[0]!).version,
    sql(copyData(), 'PRAGMA user_version')[0].user_version,
  ]);
  expect(versions).toContainEqual([logFormat, databaseFormat]);
});

describe.each(kept)('$name', ({ name, file, expected, copyData }) => {
  const [mc, zoe, misha] = expected.people;

  async function playsOn({ url }: Cantina) {
    const party = new Party(url, expected.table, expected.invite, mc);
    for (const person of expected.people)
      expect((await party.get(person, '/view')).view).toMatchObject(person.view);
    expect(await party.get(zoe, '/log')).toContain('I took the crystal.');
    for (const other of [misha, { key: expected.shareKey }]) {
      expect(await party.get(other, '/log')).not.toContain('I took the crystal.');
      expect((await party.call(other, 'GET', `/pictures/${expected.picture}`)).bytes).toEqual(png);
    }
    expect(outcome(await party.send(zoe, { type: 'chat', text: 'Resent' }, 'whisper'))).toBe('200');
    expect(entriesIn(await party.get(mc, '/log'))).toMatchObject(entriesIn(file));
    await party.act(mc, { type: 'undo' });
    await party.join('Newcomer');
  }

  test('its SQLite database opens whole, with its keys, and play goes on', async () => {
    await playsOn(await startCantina({ data: copyData() }));
  });

  test.skipIf(lacks('PostgreSQL'))('so does its PostgreSQL database', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.service.stop());
    const url = await postgres.newDatabase();
    await query(url, readFileSync(join(fixtures, name, 'postgres.sql'), 'utf8'));
    await playsOn(await startCantina({ args: ['--database-url', url] }));
  });

  test('its export imports whole, and gives every seat its view', async () => {
    const { url } = await startCantina();
    const party = await Party.of(url, (await api(url, 'POST', '/api/imports', { body: file })).body);
    expect(entriesIn(await party.get(party.mc, '/log'))).toMatchObject(entriesIn(file));
    for (const { seat, view } of expected.people) {
      const input = await party.get(party.mc, `/log?as=${seat}`);
      expect(JSON.parse((await runCantina(['replay', '-', '--json'], { input })).stdout)).toMatchObject(view);
    }
    expect(outcome(await party.call(mc, 'GET', '/view'))).toBe('401 bad-key');
  });
});
