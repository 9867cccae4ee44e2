import { counted } from '../engine/words.ts';
import type { Luck, Recap, RecapHero } from './recap.ts';
import type { Ending } from './temptations.ts';

/** The fixed words that every form of the recap shares. */
export const captions = {
  scenes: 'What happened',
  heroes: 'The heroes',
  temptations: 'Temptations',
  tallies: 'In numbers',
  luck: 'Who had the luck?',
  luckKey: 'Only the dice count here, not the bonuses. Ordinary luck is 50 out of 100.',
  noMoment: 'Their big moment is still to come.',
  footer: 'Played at Cantina.',
};

export const endings: Record<Ending, string> = {
  resisted: 'said no',
  'gave-in': 'gave in',
  faded: 'heard the voice fade away',
  open: 'has yet to answer',
};

/** In the reader's time zone, because an evening's game is already tomorrow's in UTC for some. */
function day(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });
}

export function byline({ game, dates, sessions }: Recap): string {
  const days = dates ? [[...new Set([day(dates.from), day(dates.to)])].join(' to ')] : [];
  return [game, ...days, ...(sessions > 1 ? [counted(sessions, 'session')] : [])].join(' · ');
}

export function role({ kind, retired }: RecapHero): string {
  return retired ? `${kind}, retired` : kind;
}

export function luckWord({ score }: Luck): string {
  if (score >= 65) return 'Very lucky';
  if (score >= 55) return 'Lucky';
  if (score > 45) return 'Ordinary';
  return score > 35 ? 'Unlucky' : 'Owed some luck';
}

export function moreScenes({ scenesLeftOut }: Recap): string {
  return scenesLeftOut > 0 ? `The replay has ${counted(scenesLeftOut, 'more scene')}.` : '';
}

export function moreTemptations({ temptationsLeftOut }: Recap): string {
  return temptationsLeftOut > 0 ? `The replay has ${counted(temptationsLeftOut, 'earlier temptation')}.` : '';
}
