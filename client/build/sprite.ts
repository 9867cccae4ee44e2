import { icons as gameIcons } from '@iconify-json/game-icons';
import { icons as lucide } from '@iconify-json/lucide';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';
import { controls, pictures, picturesOf } from './icons.ts';

/** On a grid of 512, fractions cannot be seen, and they are half of the page's bytes. */
function rounded(body: string): string {
  return body.replace(/(?<= d=")[^"]+/g, (path) => svgpath(path).unarc().rel().round(0).toString());
}

function symbols(names: Record<string, string>, set: typeof lucide, size: number): string[] {
  return Object.entries(names).map(([name, drawing]) => {
    const icon = set.icons[set.aliases?.[drawing]?.parent ?? drawing];
    if (!icon) throw new Error(`${set.prefix} has no icon called ${drawing}`);
    return `<symbol id="i-${name}" viewBox="0 0 ${size} ${size}">${size === 512 ? rounded(icon.body) : icon.body}</symbol>`;
  });
}

function sheet(all: readonly string[]): string {
  return `<svg aria-hidden="true" style="display:none">${all.join('')}</svg>`;
}

export function sprite(...more: Record<string, string>[]): string {
  return sheet([
    ...symbols(Object.assign({}, ...more, pictures), gameIcons, 512),
    ...symbols(controls, lucide, 24),
  ]);
}

/** Keeps a game's own pictures out of the page that every other game's players fetch. */
export function gameSprites(): Plugin {
  return {
    name: 'game-sprites',
    resolveId: (id) => (id.startsWith('icons:') ? `\0${id}` : undefined),
    load(id) {
      if (id === '\0icons:all')
        return `export default ${JSON.stringify(sprite(...Object.values(picturesOf)))};`;
      const names = id.startsWith('\0icons:') ? picturesOf[id.slice('\0icons:'.length)] : undefined;
      return names && `export default ${JSON.stringify(sheet(symbols(names, gameIcons, 512)))};`;
    },
  };
}

/** Puts the icons in the page itself, where the rules can name any of them at no cost in script. */
export function iconSprite(): Plugin {
  return { name: 'icon-sprite', transformIndexHtml: (html) => html.replace('</body>', `${sprite()}</body>`) };
}
