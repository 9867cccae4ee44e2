import { render } from 'svelte/server';
import icons from 'icons:all';
import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
import type { Press } from '@cantina/shared/storybook/press.ts';
import { loadAllParts } from '../art/catalogue.ts';
import { picturesKey, type PictureUrls } from '../art/pictures.ts';
import poses from '../stage/poses.css?inline';
import base from '../style/base.css?inline';
import Standalone from './Standalone.svelte';

// Built as press.js, which the `recap` command and the browser's Save both load.

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** A backdrop or a drawing is stored once, however many panels show it. */
function sharingImages(body: string): { body: string; images: string[] } {
  const ids = new Map<string, number>();
  const shared = body.replace(/<image ([^>]*)><\/image>/g, (_, attributes: string) => {
    const [filter = ''] = / filter="[^"]*"/.exec(attributes) ?? [];
    const image = attributes.replace(filter, '');
    if (!ids.has(image)) ids.set(image, ids.size);
    return `<use href="#image-${ids.get(image)}"${filter}/>`;
  });
  return { body: shared, images: [...ids].map(([image, id]) => `<image id="image-${id}" ${image}/>`) };
}

function drawn(book: Storybook, urls: PictureUrls): { head: string; body: string } {
  return render(Standalone, { props: { book }, context: new Map([[picturesKey, urls]]) });
}

/** @public It is loaded by its address. */
export const press: Press = async (book, picture) => {
  await loadAllParts();
  // Drawing it once tells which pictures it shows.
  const wanted = new Map<string, Parameters<PictureUrls>>();
  void drawn(book, (...asked) => void wanted.set(asked.join(' '), asked)).body;
  const urls = new Map<string, string | undefined>();
  for (const [name, asked] of wanted) urls.set(name, await picture(...asked));

  const { head, body: whole } = drawn(book, (...asked) => urls.get(asked.join(' ')));
  const { body, images } = sharingImages(whole.replace(/<!--.*?-->/g, ''));
  const symbols = (icons.match(/<symbol .*?<\/symbol>/g) ?? []).filter((symbol) =>
    body.includes(`"#${/id="([^"]+)"/.exec(symbol)?.[1]}"`),
  );
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<style>${base}${poses}</style>${head}</head><body>`,
    `<svg aria-hidden="true" width="0" height="0" style="position:absolute"><defs>${[...symbols, ...images].join('')}</defs></svg>`,
    `${body}</body></html>\n`,
  ].join('\n');
};
