import { counted, oneLine } from '../engine/words.ts';
import { byline, captions, endings, luckWord, moreScenes, moreTemptations, role } from './captions.ts';
import { pageStyle } from './page-style.ts';
import type { Luck, Recap, RecapHero, Tally } from './recap.ts';
import type { RecapScene } from './scenes.ts';
import type { RecapTemptation } from './temptations.ts';

const rightToLeft = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]';
const rightToLeftRun = new RegExp(`(${rightToLeft}(?:\\P{L}*${rightToLeft})*)`, 'u');

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Someone's words. A right-to-left name is isolated, or it would drag the numbers beside it along. */
function words(text: string): string {
  return oneLine(text)
    .split(rightToLeftRun)
    .map((part, index) => (index % 2 ? `<bdi>${escaped(part)}</bdi>` : escaped(part)))
    .join('');
}

function paragraph(text: string, style: string): string {
  return text && `<p class="${style}">${words(text)}</p>`;
}

function list(style: string, items: readonly string[]): string {
  return items.length > 0 ? `<ul class="${style}">\n${items.join('\n')}\n</ul>` : '';
}

function section(title: string, body: string, note = '', style = 'short'): string {
  return (
    body &&
    `<section class="${style}">\n<h2>${words(title)}</h2>\n${body}${paragraph(note, 'quiet note')}\n</section>`
  );
}

function sky(banner?: string): string {
  // Strides that share no factor with the sky's size scatter the stars without any dice.
  const stars = Array.from({ length: 44 }, (_, n) => ({
    x: (n * 277 + 31) % 720,
    y: 4 + ((n * n * 13 + n * 29) % 89),
    r: 0.6 + (n % 3) * 0.4,
  }))
    .filter(({ x }) => Math.abs(x - 360) > 56)
    .map(({ x, y, r }) => `<circle cx="${x}" cy="${y}" r="${r.toFixed(1)}"/>`);
  const planet =
    '<g transform="translate(360 48) rotate(-16)"><path class="ring" d="M-46 0a46 11 0 0 1 92 0"/><circle class="planet" r="25"/><path class="ring" d="M-46 0a46 11 0 0 0 92 0"/></g>';
  return `<svg class="sky" viewBox="0 0 720 96" preserveAspectRatio="xMidYMid slice" aria-hidden="true">${banner ?? stars.join('') + planet}</svg>`;
}

function sceneCard({ title, session, setting, moments }: RecapScene, sessions: number): string {
  const lines = moments.map(({ text, tone }) => `<li class="${tone ?? 'plain'}">${words(text)}</li>`);
  const when = paragraph(sessions > 1 ? `Session ${session}` : '', 'quiet');
  return `<li class="card scene"><h3>${words(title)}</h3>${when}${paragraph(setting, 'setting')}${list('moments', lines)}</li>`;
}

function heroCard(hero: RecapHero): string {
  const moment = hero.bestMoment ? `Best moment: ${hero.bestMoment}` : captions.noMoment;
  return `<li class="card"><h3>${words(hero.name)}</h3>${paragraph(role(hero), 'quiet')}<p>${words(moment)}</p></li>`;
}

function temptationCard({ hero, offer, ending }: RecapTemptation): string {
  return `<li class="card ${ending}">${paragraph(`“${offer}”`, 'offer')}${paragraph(`${hero} ${endings[ending]}.`, 'ending')}</li>`;
}

function tallyCard({ label, count }: Tally): string {
  return `<li class="card"><b>${count.toLocaleString('en-GB')}</b> ${words(label)}</li>`;
}

/** A bar each, with the words outside the picture so that they wrap and stay legible on a phone. */
function luckRow(luck: Luck): string {
  const { name, score, rolls } = luck;
  const label = escaped(oneLine(`${name}’s luck: ${score} out of 100`));
  return [
    `<li><p><b>${words(name)}</b> <span class="quiet">${luckWord(luck)}: ${score}, from ${counted(rolls, 'roll')}</span></p>`,
    `<svg role="img" aria-label="${label}"><rect class="track" y="20%" width="100%" height="60%" rx="4"/>`,
    `<rect class="bar" y="20%" width="${score}%" height="60%" rx="4"/>`,
    '<line class="middle" x1="50%" x2="50%" y2="100%"/></svg></li>',
  ].join('');
}

/** One page that needs nothing else: it runs no script and fetches nothing. */
export function recapHtml(recap: Recap): string {
  const { title, crawl, scenes, sessions, heroes, temptations, tallies, luck } = recap;
  const parts = [
    `<header>${sky(recap.look?.banner)}<h1>${words(title)}</h1>${paragraph(byline(recap), 'quiet')}</header>`,
    section(crawl.title, crawl.paragraphs.map((text) => `<p>${words(text)}</p>`).join('\n'), '', 'crawl'),
    section(
      captions.scenes,
      list(
        'stack',
        scenes.map((scene) => sceneCard(scene, sessions)),
      ),
      moreScenes(recap),
      'long',
    ),
    section(captions.heroes, list('grid', heroes.map(heroCard))),
    section(
      captions.temptations,
      list('stack', temptations.map(temptationCard)),
      moreTemptations(recap),
      'long',
    ),
    section(captions.tallies, list('tallies', tallies.map(tallyCard))),
    section(captions.luck, list('card luck', luck.map(luckRow)), captions.luckKey),
    paragraph(captions.footer, 'quiet end'),
  ];
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(oneLine(title))}: a recap</title>
<style>${pageStyle}${recap.look?.style ?? ''}</style>
</head>
<body>
<main>
${parts.filter(Boolean).join('\n')}
</main>
</body>
</html>
`;
}
