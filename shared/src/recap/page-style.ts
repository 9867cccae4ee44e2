/** The recap page's whole look. It uses the reader's own fonts, because the page fetches nothing. */
export const pageStyle = `
:root { color-scheme: dark; --space: #0a0e1c; --panel: #141a2e; --text: #eef1fa; --accent: #ffb547;
  --quiet: #aab3cf; --rule: #303a5c; --good: #6fdc9b; --bad: #ff8f7a; --dark: #ff7d9c; }
* { box-sizing: border-box; margin: 0; padding: 0; }
body { background: var(--space); color: var(--text); font: 1.0625rem/1.55 system-ui, sans-serif;
  overflow-wrap: anywhere; -webkit-text-size-adjust: 100%; }
main { max-width: 46rem; margin: auto; padding: 0 1rem 2.5rem; }
ul { list-style: none; }
h1, h2, h3 { line-height: 1.2; text-wrap: balance; break-after: avoid; }
h1 { color: var(--accent); font-size: clamp(1.75rem, 8vw, 3.25rem); font-weight: 800; margin-bottom: .6rem; }
h2 { color: var(--accent); font-size: 1.1rem; letter-spacing: .12em; text-transform: uppercase; margin-bottom: 1rem; }
h3 { font-size: 1.25rem; }
header { text-align: center; padding-top: 1rem; }
.sky { display: block; width: 100%; height: 6rem; margin-bottom: .5rem; fill: var(--text); }
.planet { fill: var(--accent); }
.ring { fill: none; stroke: var(--text); stroke-width: 2; }
section { margin-top: 2.75rem; }
.quiet { color: var(--quiet); font-size: .9375rem; }
.note { margin-top: .75rem; }
.end { margin-top: 3rem; text-align: center; }
.crawl { margin-top: 2rem; padding: 1.75rem 0; border-block: 1px solid var(--rule); text-align: center; }
.crawl h2 { color: var(--text); }
.crawl p { max-width: 34rem; margin: .75rem auto 0; color: var(--accent); font-size: clamp(1.1rem, 4vw, 1.3rem); font-weight: 600; }
.card { background: var(--panel); border: 1px solid var(--rule); border-radius: .875rem; padding: 1rem clamp(.875rem, 3vw, 1.375rem); break-inside: avoid; }
.stack, .grid, .tallies { display: grid; gap: .875rem; grid-template-columns: minmax(0, 1fr); }
.grid { grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr)); }
.grid p:last-child { margin-top: .5rem; }
.setting { margin-top: .5rem; color: var(--quiet); font: italic 1.0625rem/1.5 Georgia, serif; }
.moments li { position: relative; margin-top: .55rem; padding-left: 1.25rem; }
.moments li::before { content: ''; position: absolute; left: 0; top: .52em; border: .26rem solid var(--tone, var(--quiet)); border-radius: 50%; }
.good, .resisted { --tone: var(--good); }
.mixed { --tone: var(--accent); }
.bad { --tone: var(--bad); }
.dark, .gave-in { --tone: var(--dark); }
.offer { font: italic 1.125rem/1.45 Georgia, serif; }
.ending { margin-top: .35rem; color: var(--tone, var(--quiet)); font-weight: 700; }
.tallies { grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); text-align: center; }
.tallies .card { padding-inline: .5rem; }
.tallies b { display: block; color: var(--accent); font-size: 2.1rem; line-height: 1.15; }
.luck li { display: grid; grid-template-columns: minmax(0, 1fr); gap: .2rem 1.25rem; align-items: center; padding: .4rem 0; break-inside: avoid; }
.luck b { display: block; }
.luck svg { width: 100%; height: 1.5rem; }
.track { fill: var(--rule); }
.bar { fill: var(--accent); }
.middle { stroke: var(--text); stroke-width: 2; }
@media (min-width: 36rem) { .luck li { grid-template-columns: minmax(0, 2fr) 3fr; } }
@page { margin: 18mm; }
@media print {
  :root { color-scheme: light; --space: #fff; --panel: #fff; --text: #000; --accent: #000; --quiet: #333;
    --rule: #bbb; --good: #000; --bad: #000; --dark: #000; font-size: 10pt; }
  main { max-width: none; padding: 0; }
  header { padding: 0; }
  section { margin-top: 1.75rem; }
  .short { break-inside: avoid; }
  .scene { border-width: 0 0 0 2px; border-radius: 0; padding-block: .15rem; margin-bottom: .4rem; }
  .planet { fill: #fff; stroke: #000; stroke-width: 2; }
  .track { fill: #e4e4e4; }
  .bar { fill: #666; }
  .end { margin-top: 1.5rem; break-before: avoid; }
}
`;
