import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian keeps PostgreSQL's server off the PATH. */
const debian = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/sbin',
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
];

export function program(name: string): string | undefined {
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Tests that are left out where a program is not installed. */
export const optional = {
  PostgreSQL: ['initdb', 'postgres'],
  'several processes': ['initdb', 'postgres', 'redis-server'],
  PgBouncer: ['initdb', 'postgres', 'pgbouncer'],
  nginx: ['nginx', 'openssl'],
  'a tunnel in the browser': ['openssl'],
  Firefox: ['firefox-esr'],
  WebKit: ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'],
};

export function lacks(topic: keyof typeof optional): boolean {
  return optional[topic].some((name) => !program(name));
}
