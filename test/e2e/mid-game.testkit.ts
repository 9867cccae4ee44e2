import type { Table, Venue } from './venue.testkit.ts';

/** A table of this game at which Ana has something to do: a hero in a scene or on the map, or a side to command. */
export async function midGame(venue: Venue, ruleset: string): Promise<{ table: Table; key: string }> {
  const table = await venue.table(ruleset, ruleset);
  const { key } = await table.seat('Ana');
  const take = async (wanted: (offer: any) => boolean, as = table.key) =>
    table.act((await table.look(as)).offers.find((offer) => offer.intent && wanted(offer)).intent, as);
  if (ruleset === 'skirmish') {
    await take(({ label }) => label.includes('Dry Well'));
    await take(({ label }) => label === 'Command the Rebels', key);
  } else {
    await take(({ group }) => group === 'new-hero', key);
    await table.act({ type: 'set-scene', title: 'The landing pad' });
  }
  if (ruleset === 'savage') {
    await take(({ label }) => label.includes('Pylon Nine'));
    await table.act({ type: 'finish-reading' });
  }
  return { table, key };
}
