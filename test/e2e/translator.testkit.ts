/**
 * Runs in the page, and treats it as Chrome's translator does. Each run of text nodes is swapped for one <font>
 * inside another, and so is whatever appears later. It translates into capitals. Returns "Show original".
 */
export function translatePage(): () => void {
  const originals = new Map<Element, string>();
  const isText = (node: Node | null): node is Text => node instanceof Text;

  function translate(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const runs: Text[][] = [];
    for (let node; (node = walker.nextNode() as Text);) {
      if (node.parentElement!.closest('font, svg, textarea, noscript')) continue;
      if (isText(node.previousSibling)) runs.at(-1)!.push(node);
      else runs.push([node]);
    }
    for (const run of runs) {
      const words = run.map(({ data }) => data).join('');
      if (!words.trim()) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      outer.appendChild(inner).append(words.toUpperCase());
      run[0]!.before(outer);
      for (const node of run) node.remove();
      originals.set(outer, words);
    }
  }

  let timer: number;
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = window.setTimeout(translate, 20);
  });
  translate();
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    for (const [font, words] of originals) font.replaceWith(words);
  };
}
