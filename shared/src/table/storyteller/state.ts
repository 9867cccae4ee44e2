import { limits } from '../../engine/limits.ts';
import type { ById, Id } from '../../engine/records.ts';
import type { Asked, Band, Plot, StorytellerEvent } from './schemas.ts';

/** A move that was made. One that just works has none of the game's. */
export interface Deed {
  readonly move?: Id;
  readonly band: Band;
}

/** What the storyteller has put to the table. */
export interface Ask extends Asked {
  /** Each seat's option. A hero who goes with an idea of their own leaves this empty. */
  readonly answers: ById<number>;
  /** How a go has come out. */
  readonly deed?: Deed;
}

export interface Told {
  readonly ask?: Ask;
  readonly plot?: Plot;
  /** From the end of an adventure until the next scene. */
  readonly ending: { readonly scene: Id; readonly title: string; readonly lost: boolean } | null;
}

export const noPlot: Plot = {
  adventure: null,
  scene: null,
  at: null,
  stage: 'reading',
  step: 0,
  progress: 0,
  misses: 0,
  offered: [],
  last: null,
  flags: [],
  visited: [],
  finished: [],
  tempting: null,
  temptedIn: [],
  heard: [],
};

const types = new Set(
  ['told', 'asked', 'ask-withdrawn', 'chosen', 'deed-done', 'plot-noted', 'ended'].map(
    (type) => `story.${type}`,
  ),
);

export function isStorytellerEvent(event: { readonly type: string }): event is StorytellerEvent {
  return types.has(event.type);
}

export function withoutAsk<Story extends Told>(story: Story): Story {
  const rest = { ...story };
  Reflect.deleteProperty(rest, 'ask');
  return rest;
}

function openAsk({ ask }: Told): Ask {
  if (!ask) throw new Error('it answers something that was not asked');
  return ask;
}

export function evolveTold<Story extends Told>(story: Story, event: StorytellerEvent): Story {
  switch (event.type) {
    case 'story.told':
      return story;
    case 'story.asked':
      return { ...story, ask: { ...event.ask, answers: {} } };
    case 'story.ask-withdrawn':
      return withoutAsk(story);
    case 'story.chosen': {
      const ask = openAsk(story);
      const option = ask.options[event.option];
      if (!option) throw new Error('it names an option that was not offered');
      const works = ask.kind === 'go' && !option.intent;
      const answers = { ...ask.answers, [event.seat]: event.option };
      return { ...story, ask: { ...ask, answers, ...(works && { deed: { band: 'success' } }) } };
    }
    case 'story.deed-done':
      return { ...story, ask: { ...openAsk(story), deed: { move: event.move, band: event.band } } };
    case 'story.plot-noted': {
      const plot: Plot = Object.assign({}, story.plot ?? noPlot, event.plot);
      return { ...story, plot: { ...plot, heard: [...plot.heard, ...event.heard].slice(-limits.plotList) } };
    }
    case 'story.ended':
      return { ...story, ending: event.ending };
  }
}
