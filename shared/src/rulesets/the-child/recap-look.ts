import type { RecapLook } from '../../table/ruleset.ts';

/** The sun comes up behind broken towers, and a seedling grows in front of it. */
export const recapLook: RecapLook = {
  banner: [
    '<circle cx="360" cy="62" r="42" fill="var(--accent)"/>',
    '<path fill="var(--rule)" d="M0 96V70h40V44l22 6 6 14h14v16h50V36l18-6 4 16 16 4v30h36V58l26 4v18h20V26l20 6 4 12h14v40h140V48l14-4 6 12h14v24h24V32l28 8v40h50V56l20-6 10 14v16h46V42l24 4 4 18h50v32z"/>',
    '<path fill="var(--space)" d="M358 86V66q-20 0-20-18q18 0 22 12q2-20 22-20q0 18-20 20v26z"/>',
  ].join(''),
  style: `@media screen { :root { --space: #1e1611; --panel: #2c2119; --text: #fbf1dd; --accent: #f2b661;
  --quiet: #dac5a5; --rule: #584433; --good: #b4d98a; --bad: #ffa08a; } }
h1, h2, h3 { font-family: Rockwell, 'American Typewriter', serif; }`,
};
