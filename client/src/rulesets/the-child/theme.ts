import sprite from 'icons:the-child';
import { backdrops } from '@cantina/shared/rulesets/the-child/terms.ts';
import type { Theme } from '../../table/screens.ts';
import './theme.css';

document.body.insertAdjacentHTML('beforeend', sprite);

/** The shell's pictures for these are a space helmet and a planet. */
const standIns = { hero: 'wanderer', scene: 'signpost' };

function redraw([name, standIn]: [string, string]): () => void {
  const symbol = document.getElementById(`i-${name}`);
  const drawing = [...(symbol?.children ?? [])];
  const other = [...(document.getElementById(`i-${standIn}`)?.children ?? [])];
  symbol?.replaceChildren(...other.map((part) => part.cloneNode(true)));
  return () => symbol?.replaceChildren(...drawing);
}

// A replay can open while a table is still closing, so the look stays until the last of them has gone.
let wearers = 0;
let restorers: (() => void)[] = [];

export const theme: Theme = {
  title: 'Somewhere in the dust',
  backdrops,
  dress(body) {
    if (wearers++ === 0) restorers = Object.entries(standIns).map(redraw);
    body.classList.add('dusty');
    return () => {
      if (--wearers > 0) return;
      for (const restore of restorers) restore();
      body.classList.remove('dusty');
    };
  },
};

/** Behind a portrait. */
export const sky = '#d9b072';
