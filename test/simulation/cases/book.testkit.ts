import type { Script } from './script.testkit.ts';

/** Every event of the book, in any game. */
export function keepBook(table: Script): void {
  const { paper } = table;
  const idOf = (name: string) => paper.book(paper.mc).find((card) => card.name === name)!.id;
  const countess = { type: 'write-card', kind: 'person', name: 'Countess Vex' };
  table.mc({ ...countess, line: 'Collects left gloves', secret: 'Afraid of ducks', foe: true });
  table.mc({ type: 'write-card', kind: 'place', name: 'Her lair', secret: 'Under the duck pond' });
  table.mc({ type: 'write-card', kind: 'thread', name: 'Whose glove?', shown: true });
  table.mc({ type: 'set-scene', title: 'The ball', backdrop: 'city' });
  if (paper.rules.id === 'skirmish') table.mc({ type: 'set-battle', scenario: 'own' });
  if (paper.rules.book) table.mc({ type: 'bring-on', name: 'Countess Vex' });
  table.as('Ana', { type: 'add-to-card', card: idOf('The ball'), text: 'Best cake ever' });
  table.mc({ type: 'write-card', card: idOf('Whose glove?'), kind: 'thread', name: 'Whose glove?' });
  table.mc({ type: 'set-scene', title: 'The garden' });
  table.mc({ type: 'delete-card', card: idOf('The ball') });
}
