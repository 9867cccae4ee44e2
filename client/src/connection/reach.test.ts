import { expect, test } from 'vitest';
import { reachOf } from './reach.ts';

const wifi = 'http://192.168.1.5:2567/';
const tunnel = 'https://a-b.trycloudflare.com/';

test.each([
  ['http://localhost:2567/', null, null, 'http://localhost:2567/', 'machine'],
  ['http://[::1]:2567/', wifi, null, wifi, 'network'],
  ['http://localhost:2567/', wifi, tunnel, tunnel, 'anywhere'],
  ['http://laptop.local:2567/', wifi, null, 'http://laptop.local:2567/', 'network'],
  ['http://172.20.0.4/', null, null, 'http://172.20.0.4/', 'network'],
  ['https://10.example.com/games/', wifi, null, 'https://10.example.com/games/', 'anywhere'],
])('from %s, with %s and %s, links use %s', (own, networkUrl, publicUrl, base, from) => {
  expect(reachOf({ networkUrl, publicUrl }, own)).toEqual({ base, from });
});
