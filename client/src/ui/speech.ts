import { bestVoice } from './voice.ts';

// Chrome only starts to list its voices when it is first asked.
globalThis.speechSynthesis?.getVoices();

export const canSpeak = 'speechSynthesis' in globalThis;

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** Says each part in turn, in place of what was being said. False if the device has no voice of its own for it. */
export function speak(parts: readonly string[], onpart?: (index: number | undefined) => void): boolean {
  if (!canSpeak) return false;
  const voices = speechSynthesis.getVoices();
  const voice = bestVoice(voices, navigator.languages);
  if (!voice && voices.length > 0) return false;
  hush();
  parts.forEach((part, index) => {
    const words = new SpeechSynthesisUtterance(part.replace(/−/g, ' minus '));
    words.lang = voice?.lang.replace('_', '-') ?? 'en';
    words.voice = voice ?? null;
    words.rate = 0.95;
    words.onstart = () => onpart?.(index);
    words.onend = words.onerror = () => onpart?.(undefined);
    speechSynthesis.speak(words);
  });
  return true;
}

export const noVoice = 'This device has no English voice of its own. Add one in its speech settings.';
