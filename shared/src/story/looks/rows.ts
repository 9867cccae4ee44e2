/** The drawings for one look row, each under the keyword that picks it. The first keyword that matches wins. */
export type Row<T> = readonly [readonly [string, T], ...(readonly [string, T])[]];

/** Words that match no keyword are hashed, so a player's own look draws the same on every screen. */
export function pick<T>(row: Row<T>, words = ''): T {
  const text = words.trim().toLowerCase();
  // Keywords match from the start of a word, or "battered" would count as "red".
  const named = row.find(([keyword]) => new RegExp(`\\b(${keyword})`).test(text));
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return (named ?? row[hash % row.length] ?? row[0])[1];
}
