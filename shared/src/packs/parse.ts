import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseAllDocuments } from 'yaml';
import type { ErrorCode, Node } from 'yaml';
import { limits } from '../engine/limits.ts';
import { splitExtras } from './adventure-file/split.ts';
import type { Problems } from './problems.ts';
import { slipsIn } from './slips.ts';
import { quoted } from './spelling.ts';
import type { Pair, Tree } from './tree.ts';

export const tooLarge = `A pack can be at most ${limits.packBytes / 1024} kB. Split it into several.`;
const tooDeep = `This is nested too deeply. A pack can go at most ${limits.packDepth} levels down.`;
const useQuotes = 'Put the whole text in "quotes".';
const lineUp = 'Things that belong together must start in the same column.';
const colon = `Either this line is indented wrongly, or its text has a colon in it. ${lineUp} Text with a colon goes in "quotes".`;

const causes: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab, which YAML does not allow. Use spaces.',
  BAD_INDENT: `This line is indented wrongly, or a bracket above it is not closed. ${lineUp}`,
  BLOCK_AS_IMPLICIT_KEY: colon,
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its first word, as in “name: Rex”.',
  MISSING_CHAR:
    'Something is missing here: a colon after a field’s name, a comma between things, or a closing quote.',
  BLOCK_IN_FLOW: 'Inside brackets, put a comma between one thing and the next.',
  BAD_SCALAR_START: `Text cannot start with that sign. ${useQuotes}`,
  TAG_RESOLVE_FAILED: `Text cannot start with “!”. ${useQuotes}`,
  UNEXPECTED_TOKEN:
    'Something here is out of place. If text starts with a sign such as * or [, put all of it in "quotes".',
  BAD_DQ_ESCAPE: 'Inside "quotes", write a backslash twice.',
  RESOURCE_EXHAUSTION: tooDeep,
};

class Stop extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Copies a document into a tree, counting what aliases expand to as if it had been written out. */
class Copier {
  private values = 0;
  private letters = 0;
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Node, Node | undefined>();

  constructor(private readonly lineAt: (offset: number) => number) {}

  /** `usedAt` is the line of the alias being expanded, which is the one to blame for a cap. */
  copy(node: unknown, fallback: number, depth: number, usedAt?: number): Tree {
    const line = isNode(node) && node.range ? this.lineAt(node.range[0]) : fallback;
    const blame = usedAt ?? line;
    if (depth > limits.packDepth) throw new Stop(blame, tooDeep);
    if (++this.values > limits.packValues || this.letters > limits.packBytes) {
      const cap = `${limits.packValues} values and ${limits.packBytes / 1024} kB`;
      throw new Stop(blame, `A pack can hold at most ${cap}, counting each *alias in full.`);
    }
    if (isAlias(node)) {
      if (!this.targets.has(node)) this.targets.set(node, this.anchors.get(node.source));
      const target = this.targets.get(node);
      if (target) return this.copy(target, line, depth, blame);
      throw new Stop(
        line,
        `Nothing above is marked ${quoted(`&${node.source}`)}. If this is text, put it in "quotes".`,
      );
    }
    if (isNode(node) && node.anchor && usedAt === undefined) this.anchors.set(node.anchor, node);
    const inner = (child: unknown, at = line): Tree => this.copy(child, at, depth + 1, usedAt);
    if (isSeq(node)) return { shape: 'list', line, items: node.items.map((item) => inner(item)) };
    if (isMap(node)) {
      const pairs = node.items.map((pair): Pair => {
        const key = inner(pair.key);
        if (key.shape !== 'scalar') throw new Stop(key.line, `A field’s name must be a word. ${useQuotes}`);
        return { key: key.text, line: key.line, value: inner(pair.value, key.line) };
      });
      return { shape: 'map', line, pairs: merged(pairs) };
    }
    // YAML would quietly drop the end of "Hangar #3", or all of the colour #ff8800.
    if (isScalar(node) && node.type === 'PLAIN' && /^(\d|[a-f\d]{6}\s*$)/i.test(node.comment ?? ''))
      throw new Stop(
        line,
        'A # starts a comment. If it is part of the text, put the whole text in "quotes".',
      );
    const text = isScalar(node) ? (node.source ?? '') : '';
    this.letters += text.length;
    return { shape: 'scalar', line, text, value: isScalar(node) ? node.value : null };
  }
}

/** `<<: *other` takes the fields of another map, except those that this one sets itself. */
function merged(pairs: readonly Pair[]): Pair[] {
  const taken = new Set(pairs.map(({ key }) => key));
  return pairs.flatMap((pair) => {
    if (pair.key !== '<<') return pair;
    const sources = pair.value.shape === 'list' ? pair.value.items : [pair.value];
    return sources.flatMap((source) =>
      source.shape === 'map' ? source.pairs.filter(({ key }) => !taken.has(key) && taken.add(key)) : pair,
    );
  });
}

/** Undoes what editors and web pages do to a file, and keeps every line where it was. */
function cleaned(source: string): string {
  const text = source
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/^[ \t]+$/gm, '')
    .replace(/^(\s*)```\w*[ \t]*(\n[^]*\n)```\s*$/, '$1$2');
  const json = /^[ \t]*\{/.test(text.split('\n').find((line) => !/^\s*(\/\/|$)/.test(line)) ?? '');
  return json ? text.replace(/^[ \t]*\/\/.*$/gm, '').replaceAll('\t', ' ') : text;
}

/** The parser recurses, so runaway nesting is caught before it starts. */
function requireShallow(text: string): void {
  let [line, brackets, dashes] = [1, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?' || (token === ':' && brackets === 0)) dashes++;
    else if (token.includes('\n')) [line, dashes] = [line + token.split('\n').length - 1, 0];
    if (brackets < 0) throw new Stop(line, 'This line closes a bracket that was never opened.');
    if (brackets + dashes > 4 * limits.packDepth) throw new Stop(line, tooDeep);
  }
}

function parse(text: string, problems: Problems): Tree | undefined {
  requireShallow(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  // Repeated keys are found later, where `Name` and `name` count as the same.
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const errors = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  // One tab throws the parser off for every line below, so tabs are told alone.
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  const slips = errors.length > 0 && tabs.length === 0 ? slipsIn(text) : [];
  for (const { line, message } of slips) problems.add([], message, line);
  const told = new Set<number>();
  for (const { code, message, pos } of tabs.length > 0 ? tabs : errors) {
    const line = lineAt(Math.min(pos[0], text.trimEnd().length));
    // What the parser makes of the lines below a slip is not worth telling.
    if (line >= (slips[0]?.line ?? Infinity) - 1) continue;
    if (!told.has(line)) problems.add([], causes[code] ?? `This cannot be read: ${quoted(message)}.`, line);
    told.add(line);
  }
  if (problems.any) return undefined;
  problems.explain = () => slipsIn(text);
  const [first, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (!first) throw new Stop(1, 'The file is empty. A pack starts with “name:” and “game:”.');
  if (second) throw new Stop(lineAt(second.range[0]), 'A file holds one pack. Take this “---” out.');
  return new Copier(lineAt).copy(first.contents, 1, 0);
}

/** YAML, and so JSON too. Gives nothing if the text cannot be read as either. */
export function parseTree(source: string, problems: Problems): Tree | undefined {
  try {
    if (splitExtras(source).extras !== undefined)
      throw new Stop(
        1,
        'This is an adventure with its cards and pictures. Open it under Campaign, Adventures.',
      );
    if (source.length > limits.packBytes) throw new Stop(1, tooLarge);
    const text = cleaned(source);
    const garbled = text.search(/[\0\ufffd]/);
    if (garbled < 0) return parse(text, problems);
    const line = text.slice(0, garbled).split('\n').length;
    throw new Stop(
      line,
      'This line has a letter that cannot be read. Save the file as plain text, in UTF-8.',
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    problems.add([], error.message, error.line);
    return undefined;
  }
}
