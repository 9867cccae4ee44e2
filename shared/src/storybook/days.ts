/** In the reader's time zone, because an evening's game is already tomorrow's in UTC for some. */
function day(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });
}

export function days(from: number, to: number): string {
  return [...new Set([day(from), day(to)])].join(' to ');
}
