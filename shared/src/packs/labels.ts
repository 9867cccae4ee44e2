/**
 * What a form calls each field and option, by the end of its path: `rof`, or `shields.heavy` where `heavy` alone
 * would mean too much. An option or a sort of effect follows `=`: `aim=npc`, or just `=npc`.
 */
export type Labels = Readonly<Record<string, string>>;

export function labelAt(labels: Labels, path: readonly string[], option?: string): string | undefined {
  const end = option === undefined ? '' : `=${option}`;
  const key = [...path.keys(), path.length]
    .map((from) => path.slice(from).join('.') + end)
    .find((each) => Object.hasOwn(labels, each));
  return key === undefined ? undefined : labels[key];
}

/** For what several games' packs have. */
export const commonLabels: Labels = {
  'playbooks.looks': 'Looks to pick from',
  'looks.row': 'What is picked, such as Fur',
  'looks.options': 'Choices',
  readyHero: 'The name of a hero who is ready in one tap',
  label: 'A few words for the button',
  count: 'How many?',
  flying: 'In a ship, or flying',
  pitch: 'Describe it in a line',
  minutes: 'How many minutes does it take?',
  tint: 'A colour over the scene, such as #3366ff',
  time: 'Time of day',
  'tries.say': 'A player says',
  'tries.then': 'What then happens',
  'villains.ends': 'How it ends for them',
  'memories.text': 'What is read out',
  'steps.tries': 'Things to try',
  'steps.tries.say': 'The words on the button',
  'how=fix': 'Fix something',
  'ending=won': 'The heroes win',
  'ending=lost': 'The heroes lose',
  'soft.text': 'What everyone is told',
  'hard.text': 'What everyone is told',
  'countdown.size': 'How many steps?',
  'cues=countdown': 'A countdown',
  'cues=soft': 'A warning',
  'cues=hard': 'Something happens to a hero',
};
