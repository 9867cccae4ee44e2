import { icons as gameIcons } from '@iconify-json/game-icons';
import { icons as lucide } from '@iconify-json/lucide';
import type { Plugin } from 'vite';
import { controls, pictures } from './icons.ts';

function symbols(names: Record<string, string>, set: typeof lucide, size: number): string[] {
  return Object.entries(names).map(([name, drawing]) => {
    const icon = set.icons[set.aliases?.[drawing]?.parent ?? drawing];
    if (!icon) throw new Error(`${set.prefix} has no icon called ${drawing}`);
    return `<symbol id="i-${name}" viewBox="0 0 ${size} ${size}">${icon.body}</symbol>`;
  });
}

export function sprite(): string {
  const all = [...symbols(pictures, gameIcons, 512), ...symbols(controls, lucide, 24)];
  return `<svg aria-hidden="true" style="display:none">${all.join('')}</svg>`;
}

/** Puts the icons in the page itself, where the rules can name any of them at no cost in script. */
export function iconSprite(): Plugin {
  return { name: 'icon-sprite', transformIndexHtml: (html) => html.replace('</body>', `${sprite()}</body>`) };
}
