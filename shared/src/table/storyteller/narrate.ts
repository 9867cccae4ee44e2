import type { Line } from '../../engine/line.ts';
import { sentence } from '../../engine/words.ts';
import type { Overview } from '../ruleset.ts';
import type { State } from '../state.ts';
import type { StorytellerEvent } from './schemas.ts';

export function narrateTold(
  overview: Overview,
  event: StorytellerEvent,
  { story, game }: State,
): Line | null {
  if (event.type === 'story.told') return { text: event.text, icon: 'storyteller', said: true };
  if (event.type !== 'story.chosen') return null;
  const { who, options = [] } = story.ask ?? {};
  const [hero, option] = [overview.cast(game).find(({ id }) => id === who), options[event.option]];
  if (!hero || !option) return null;
  const line = { text: `${hero.name}: ${sentence(option.label)}`, icon: option.icon, who: hero.id };
  return option.intent
    ? line
    : { ...line, granted: true, tone: 'good', weight: 3, beat: { kind: 'help', who: hero.id } };
}
