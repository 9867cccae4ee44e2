import { bare } from './spelling.ts';

export interface Pair {
  readonly key: string;
  readonly line: number;
  readonly value: Tree;
}

/** A file's values with their lines. A scalar keeps its `text`, so a droid called 007 is not called 7. */
export type Tree = { readonly line: number } & (
  | { readonly shape: 'scalar'; readonly text: string; readonly value: unknown }
  | { readonly shape: 'list'; readonly items: readonly Tree[] }
  | { readonly shape: 'map'; readonly pairs: readonly Pair[] }
);

export function scalar(line: number, text: string): Tree {
  return { shape: 'scalar', line, text, value: text };
}

export function isBlank(tree: Tree): boolean {
  return tree.shape === 'scalar' && (tree.value === null || tree.value === undefined);
}

export function childOf(tree: Tree, key: string): Tree | undefined {
  return tree.shape === 'map' ? tree.pairs.find((pair) => bare(pair.key) === bare(key))?.value : undefined;
}

export function textAt(tree: Tree, key: string): string | undefined {
  const child = childOf(tree, key);
  return child?.shape === 'scalar' && !isBlank(child) ? child.text : undefined;
}

export function plainOf(tree: Tree): unknown {
  if (tree.shape === 'scalar') return tree.value;
  if (tree.shape === 'list') return tree.items.map(plainOf);
  return Object.fromEntries(tree.pairs.map(({ key, value }) => [key, plainOf(value)]));
}
