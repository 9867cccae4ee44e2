export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Closes someone's own words with a full stop, unless they already did. */
export function sentence(text: string): string {
  return /[\p{Sentence_Terminal}…"”'’]$/u.test(text) ? text : `${text}.`;
}

export function clipped(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

/** Removes what could steer a terminal or flip the text around it. Line breaks stay. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\t/g, ' ')
    .replace(/(?!\n)\p{Cc}|\p{Cs}|[\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu, '')
    .normalize('NFC')
    .trim();
}

export function oneLine(text: string): string {
  return tidy(text).replace(/\s+/g, ' ');
}

/** For matching what people type: no case, accents or spacing. */
export function loosely(text: string): string {
  return oneLine(text).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** An id or a field’s name, as a label. */
export function inWords(key: string): string {
  return capital(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/-/g, ' '));
}

/** Never rounds a real chance to 0% or a real risk away. */
export function percent(chance: number): string {
  return chance > 0 && chance < 0.005
    ? 'under 1%'
    : `${Math.min(Math.round(100 * chance), chance < 1 ? 99 : 100)}%`;
}
