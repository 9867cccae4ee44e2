import type { Script } from './script.testkit.ts';

/** Every event of the storyteller's, sent by a person in its seat. */
export function handToStoryteller(table: Script): void {
  const { paper, seats } = table;
  const plays = paper.rules.deedIn !== undefined;
  if (plays) table.offered('Ana', 'create-hero');
  table.mc({ type: 'storyteller', on: true });
  paper.record(paper.mc, [{ type: 'table.owner-set', seat: seats.Ana } as any]);
  table.as('Ana', { type: 'add-companion' });
  table.mc({ type: 'note-plot', plot: { step: 1 }, heard: ['abc'] });
  table.mc({ type: 'ask-table', kind: 'listen', options: [{ label: 'Go on', icon: 'next' }] });
  table.offered('Ben', 'choose');
  table.as('Ben', { type: 'signal', signal: 'oops' });
  table.offered('Ana', 'agree');
  table.mc({ type: 'signal', signal: null, seat: seats.Ben });
  if (plays) {
    const [who] = Object.keys(table.game.heroes);
    const leap = {
      label: 'Leap',
      icon: 'stunt',
      intent: { type: 'move', hero: who, move: 'stunt' },
      results: ['sneak'],
    };
    table.mc({ type: 'ask-table', kind: 'go', who, options: [leap] });
    table.offered('Ana', 'choose', {}, [6]);
    table.mc({ type: 'tell', text: 'What a leap!', who });
  }
  table.mc({ type: 'tell', text: 'The moon goes down.' });
  table.mc({ type: 'withdraw-ask' });
  table.mc({ type: 'end-story', scene: 'end', title: 'Bedtime', lost: false });
  table.mc({ type: 'storyteller', on: false });
}
