// Chrome's translator takes text nodes out of the page and puts <font> elements in their place. Svelte goes on
// writing to those nodes, and finds its blocks by them. So they are put back, empty, beside their translation.
// When anything in their element changes, they get their words again and the translator starts afresh.

/** For each translated element, its emptied nodes and their words. */
const emptied = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

/** `changes` are the translator's, to the children of `parent`. */
function putBack(parent: Node, changes: readonly MutationRecord[]): void {
  const words = emptied.get(parent) ?? new Map<Text, string>();
  emptied.set(parent, words);
  // Last first, so that each finds the neighbour that it had.
  for (const { removedNodes, previousSibling, nextSibling } of [...changes].reverse()) {
    const texts = [...removedNodes].filter(isText).filter((text) => text.parentNode !== parent);
    const afterPrevious = previousSibling?.parentNode === parent ? previousSibling.nextSibling : null;
    const next = nextSibling?.parentNode === parent ? nextSibling : afterPrevious;
    for (const text of texts) {
      if (!words.has(text)) words.set(text, text.data);
      text.data = '';
      parent.insertBefore(text, next);
    }
  }
}

/** `changes` are Svelte's, or the translator's when it is told to show the original. */
function untranslate(parent: Node, changes: readonly MutationRecord[]): void {
  const words = emptied.get(parent);
  if (!words) return;
  emptied.delete(parent);
  const written = new Set(changes.map(({ target }) => target));
  for (const [text, data] of words) if (!written.has(text)) text.data = data;
  for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  // Showing the original may bring copies of the words, which would then be there twice.
  const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
  if (removed.length === 0 || !removed.every(isTranslation)) return;
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter(isText);
  for (const text of added) if (!words.has(text)) text.remove();
}

/** Keeps a page up to date while the browser translates it. */
export function allowTranslation(page: Node): void {
  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === 'childList' ? record.target : record.target.parentNode;
      if (!parent || isTranslation(parent)) continue;
      if (!byParent.get(parent)?.push(record)) byParent.set(parent, [record]);
    }
    for (const [parent, changes] of byParent) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
      (translated ? putBack : untranslate)(parent, changes);
    }
    // Those were our own changes.
    observer.takeRecords();
  });
  observer.observe(page, { subtree: true, childList: true, characterData: true });
}
