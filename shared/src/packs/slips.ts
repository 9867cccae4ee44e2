import { quoted } from './spelling.ts';

export interface Slip {
  readonly line: number;
  readonly message: string;
}

const closers: Readonly<Record<string, string>> = { '[': ']', '{': '}' };
const keyPattern = /^(?:"[^"]*"|'[^']*'|[^\s"'[{#][^#]*?) *:(?: +|$)/;
const crampedPattern = /^(\p{L}[\p{L} _-]{0,30}):(?!\/\/)([^\s,}\]][^,}\]]*)/u;
const quotePattern = /^(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'(?!'))/;

const indentOf = (line: string): number => line.search(/\S/);
const isEmpty = (line: string): boolean => /^\s*(#|$)/.test(line);
const openQuote = (mark: string): string =>
  `The quote mark ${mark} on this line is never closed. End the text with another straight ${mark}.`;

function cramped(text: string): string | undefined {
  const [, key, value] = crampedPattern.exec(text) ?? [];
  return key && `Put a space after the colon, as in ${quoted(`${key}: ${value}`)}.`;
}

/** The first slip in what starts with [ or {. Its lines are counted from 0. */
function inBrackets(text: string): Slip | undefined {
  const open: { mark: string; line: number }[] = [];
  const unclosed = ({ mark, line }: (typeof open)[number]): Slip => ({
    line,
    message: `The ${mark} on this line is never closed. Add a ${closers[mark]} after the last thing in it.`,
  });
  let [line, last] = [0, ''];
  const tokens =
    /\n|[^\S\n]+|#.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[[\]{},:"']|(?:[^[\]{},:\n]|:(?=[^\s"[{]))+/g;
  for (const [token] of text.matchAll(tokens)) {
    const inner = open.at(-1);
    if (token === '\n') line++;
    if (isEmpty(token)) continue;
    if (last && !inner) {
      const extra =
        token in closers || !/^[\]}]/.test(token)
          ? undefined
          : 'This line closes a bracket that was never opened.';
      return {
        line,
        message:
          extra ?? 'Something follows the closing bracket. If this is text, put all of it in "quotes".',
      };
    }
    if (token === '"' || token === "'") return { line, message: openQuote(token) };
    const tight = inner?.mark === '{' && /^[{,]$/.test(last) && cramped(token);
    if (tight) return { line, message: tight };
    if (token === '[' || token === '{') open.push({ mark: token, line });
    else if (inner && (token === ']' || token === '}')) {
      if (closers[inner.mark] !== token) return unclosed(inner);
      open.pop();
    }
    last = token;
  }
  const inner = open.at(-1);
  return inner && unclosed(inner);
}

/** `text` is a value with the lines that continue it. */
function inValue(text: string): Slip | undefined {
  const mark = text.charAt(0);
  if (mark === '[' || mark === '{') return inBrackets(text);
  if (mark === '"' || mark === "'") {
    const closed = quotePattern.exec(text)?.[0];
    if (!closed) return { line: 0, message: openQuote(mark) };
    if (isEmpty(text.slice(closed.length).split('\n')[0] ?? '')) return undefined;
    return {
      line: 0,
      message: `The text goes on after its closing ${mark}. Take the outer quote marks off, or put all of it in the other sort.`,
    };
  }
  const line = /^[|>&]/.test(text)
    ? -1
    : text.split('\n').findIndex((each, at) => at > 0 && /^ *(?:- )?[\w-]+:(?: |$)/.test(each));
  return line < 0
    ? undefined
    : { line, message: 'This line is indented too far. Start it in the same column as the field above.' };
}

/**
 * A parser notices a slip where it can no longer go on, which may be many lines later. This finds the usual ones where
 * they were made. It only explains a file that has been refused, and never refuses one.
 */
export function slipsIn(text: string): Slip[] {
  const lines = text.split('\n');
  const slips: Slip[] = [];
  /** The column of the field or dash whose value is still to come. */
  let awaiting: number | undefined = -1;
  /** The columns in which a field may still start. */
  let columns: number[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (isEmpty(line) || /^(?:---|\.\.\.|%)/.test(line)) continue;
    const [lead = '', dash] = /^ *(?:([-–—•*])(?: +|$|(?<=-)(?=[\p{L}{["])))?/u.exec(line) ?? [];
    const rest = line.slice(lead.length);
    const tight = cramped(rest);
    const key = (tight ? /^[^:]*:/ : keyPattern).exec(rest)?.[0] ?? '';
    const own = key ? lead.length : dash ? indentOf(line) : undefined;
    const column: number | undefined =
      own ?? (awaiting !== undefined && indentOf(line) > awaiting ? awaiting : undefined);
    const slip = (message: string, below = 0): number => slips.push({ line: at + 1 + below, message });
    const value = rest.slice(key.length).replace(/^&\S+ */, '');
    awaiting = isEmpty(value) ? column : undefined;

    const start = indentOf(line);
    const astray = key && !dash && !columns.includes(start) && columns.some((open) => open > start);
    if (key && !astray)
      columns = [
        ...columns.filter((open) => open < start),
        lead.length,
        lead.length + Number(lead.endsWith('-')),
      ];

    if (dash && dash !== '-')
      slip('Start each thing in a list with a plain dash and a space, as in “- name: Rex”.');
    else if (dash && rest && lead.endsWith('-'))
      slip(`Put a space after the dash, as in ${quoted(`- ${rest}`)}.`);
    else if (tight) slip(tight);
    else if (astray)
      slip('This line is out of line. Start it in the same column as the fields that it belongs with.');
    else if (column === undefined)
      slip('This line needs a colon and a space after its first word, as in “name: Rex”.');
    if (isEmpty(value)) continue;

    // "-name:" leaves the fields below it one column too deep, which is the same slip.
    const depth =
      (astray ? Math.max(...columns) : (column ?? start)) +
      Number(Boolean(key && dash) && !lead.endsWith(' '));
    const continues = (next: string): boolean =>
      isEmpty(next) || indentOf(next) > depth || (indentOf(next) === depth && /^ *[\]}]/.test(next));
    let end = at + 1;
    while (end < lines.length && continues(lines[end] ?? '')) end++;
    const found =
      key || /^["'[{]/.test(value) ? inValue([value, ...lines.slice(at + 1, end)].join('\n')) : undefined;
    if (found && slips.at(-1)?.line !== at + 1) slip(found.message, found.line);
    at = end - 1;
  }
  return slips;
}
