/** The line that parts an adventure file's pack from its cards, looks and pictures. */
export const extrasLine = '--- # Cards, looks and pictures';

/** The pack, and whatever follows that line. */
export function splitExtras(file: string): { readonly pack: string; readonly extras?: string } {
  const at = file.indexOf(`\n${extrasLine}`);
  return at < 0
    ? { pack: file }
    : { pack: file.slice(0, at + 1), extras: file.slice(at + 1 + extrasLine.length) };
}
