import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { flag, webAddress } from './flags.ts';

afterEach(() => void vi.unstubAllEnvs());

test.each<[string, string, string, string[], object]>([
  ['--no-open', 'CANTINA_NO_OPEN', '1', [], { open: false }],
  ['--no-open', 'CANTINA_NO_OPEN', 'false', [], { open: true }],
  ['--no-open', 'CANTINA_NO_OPEN', 'false', ['--no-open'], { open: false }],
  ['--no-open', 'CANTINA_NO_OPEN', '', [], { open: true }],
  ['--host-only', 'CANTINA_HOST_ONLY', ' Yes ', [], { hostOnly: true }],
  ['--host-only', 'CANTINA_HOST_ONLY', '0', [], {}],
  ['--data <dir>', 'CANTINA_DATA', 'twin', [], { data: 'twin' }],
  ['--data <dir>', 'CANTINA_DATA', 'twin', ['--data', 'flag'], { data: 'flag' }],
  ['--data <dir>', 'CANTINA_DATA', '', [], {}],
])('%s with %s=%j and %j', (flags, twin, value, args, expected) => {
  vi.stubEnv(twin, value);
  expect(new Command().addOption(flag(flags, '')).parse(args, { from: 'user' }).opts()).toEqual(expected);
});

test.each([
  ['games.example.com', 'https://games.example.com/'],
  [' HTTP://Games.example.com:8080/cantina ', 'http://games.example.com:8080/cantina/'],
  ['https://games.example.com/#/join/ABC', 'https://games.example.com/'],
])('the address %j is %s', (typed, address) => {
  expect(webAddress(typed)).toBe(address);
});
