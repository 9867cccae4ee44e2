import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { startServer, type RunningServer } from '@cantina/server/server.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { api, cleanUp, temporaryFolder } from './cantina.testkit.ts';

let server: RunningServer;
beforeAll(async () => {
  const data = temporaryFolder();
  const clientFolder = join(data, 'client');
  mkdirSync(join(clientFolder, 'assets'), { recursive: true });
  writeFileSync(join(clientFolder, 'index.html'), 'the page');
  writeFileSync(join(clientFolder, 'assets/app.js'), 'plain');
  writeFileSync(join(clientFolder, 'assets/app.js.gz'), gzipSync('packed'));
  server = await startServer({ data, clientFolder, host: '127.0.0.1', port: 0 });
});
afterAll(async () => {
  await server.close();
  cleanUp();
});

test.each([
  ['/', 'the page', 'no-cache'],
  ['/assets/app.js', 'packed', 'public, max-age=31536000, immutable'],
  ['/assets/gone.js', 'no-route', 'no-cache'],
  ['/..%2fcantina.db', 'no-route', 'no-cache'],
  ['/assets/..%5c..%5ccantina.db', 'no-route', 'no-cache'],
  ['/api/health', '"ok":true', 'no-store'],
])('%s gives %s, cached as %s', async (path, text, caching) => {
  const { bytes, headers } = await api(server.localUrl, 'GET', path);
  expect(bytes.toString()).toContain(text);
  expect(headers.get('cache-control')).toBe(caching);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
});
