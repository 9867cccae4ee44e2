type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default' | 'localService'>;

/** Apple's joke voices and its robotic ones, which come first in its list. */
const odd =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Those that are known to read well. Some devices translate the odd ones' names, but not these. */
const plain = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa)\b|Enhanced|Premium/;

/** The best English voice on the device itself. The others send their text to a server, and it may be a whisper. */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  languages: readonly string[],
): V | undefined {
  // Safari marks every voice as the default.
  const chosen = voices.every((voice) => voice.default) ? undefined : voices.find((voice) => voice.default);
  const accent = languages.find((language) => language.startsWith('en-')) ?? 'en-US';
  const merit = (voice: V): number =>
    (voice === chosen ? 16 : 0) +
    (odd.test(voice.name) ? 0 : 4) +
    (voice.lang.replace('_', '-') === accent ? 2 : 0) +
    (plain.test(voice.name) ? 1 : 0);
  return voices
    .filter(({ localService, lang }) => localService && /^en(?![a-z])/.test(lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}
