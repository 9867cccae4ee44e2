import type { Plugin } from 'vite';
import { sprite } from './sprite.ts';

const policy =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Folds the script, styles and icons into one page. `<!--film-->` marks where a log goes. */
export function singlePage(fileName: string): Plugin {
  return {
    name: 'single-page',
    enforce: 'post',
    generateBundle(_, bundle) {
      let [script, style] = ['', ''];
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'chunk') script += file.code;
        else style += file.source.toString();
        Reflect.deleteProperty(bundle, name);
      }
      const source = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        `<title>Cantina</title><style>${style}</style></head><body>${sprite()}`,
        '<div id="app"></div><script type="application/json" id="film"><!--film--></script>',
        `<script>${script.replace(/<(?=!--|\/?script)/gi, '\\x3c')}</script></body></html>`,
      ].join('\n');
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
