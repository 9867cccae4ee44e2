import { expect, test } from 'vitest';
import { bestVoice } from './voice.ts';

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  default: false,
  localService: true,
  ...more,
});
const safari = [
  voice('Albert', 'en-US'),
  voice('Bad News', 'en-US'),
  voice('Bulles', 'en-US'),
  voice('Daniel', 'en-GB'),
  voice('Eddy (English (UK))', 'en-GB'),
  voice('Samantha', 'en-US'),
  voice('Thomas', 'fr-FR'),
].map((each) => ({ ...each, default: true }));
const online = voice('Google US English', 'en-US', { localService: false, default: true });

test.for([
  ['Safari, where every voice is the default', safari, 'en-US', 'Samantha'],
  ['Safari in Britain', safari, 'en-GB', 'Daniel'],
  ['Safari in French', safari, 'fr-FR', 'Samantha'],
  [
    'a plain voice before a joke in the right accent',
    safari.slice(0, 2).concat(safari[3]!),
    'en-US',
    'Daniel',
  ],
  [
    'the one that its owner chose',
    [voice('David', 'en-US'), voice('Hazel', 'en-GB', { default: true })],
    'en-US',
    'Hazel',
  ],
  ['Android’s underscores', [voice('Australia', 'en_AU'), voice('India', 'en_IN')], 'en-IN', 'India'],
  ['a default that is online', [online, voice('David', 'en-US')], 'en-US', 'David'],
  ['no English voice but one online', [online, voice('Hedda', 'de-DE')], 'de-DE', undefined],
] as const)('read-aloud’s voice: %s', ([, voices, language, name]) => {
  expect(bestVoice(voices, [language])?.name).toBe(name);
});
