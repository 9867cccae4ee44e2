import { previewRewind, redoable } from '@cantina/client/mc/rewind-preview.ts';
import { cancelledIn } from '@cantina/shared/engine/line.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { describe, expect, test } from 'vitest';
import { controls, pictures, picturesOf } from '../../client/build/icons.ts';
import { shortGame } from './corpus.testkit.ts';

describe.each(rulesets)('$name', (rules) => {
  test('every line and offer has an icon that exists', async () => {
    const table = await shortGame(rules);
    const { timeline } = table;
    const named = new Set(timeline.feed().flatMap(({ lines }) => lines.map(({ icon }) => icon)));
    for (let count = 10; count < timeline.entries.length; count += 7) {
      for (const { icon } of rules.offers(timeline.stateAfter(count), table.viewer(table.mc)))
        named.add(icon);
    }
    expect(named.size).toBeGreaterThan(15);
    expect(
      [...named].filter(
        (icon) => icon && !(icon in pictures || icon in (picturesOf[rules.id] ?? {}) || icon in controls),
      ),
    ).toEqual([]);
  });

  test('what the MC is shown before an undo or redo is what it then does', async () => {
    const table = await shortGame(rules, 150);
    for (let round = 1; round <= 20; round++) {
      const feed = table.timeline.feed();
      const before = cancelledIn(feed);
      const lines = feed.filter(({ undoable }) => undoable);
      const { id: entry } = lines[(round * 37) % lines.length]!;
      const type = before.has(entry) ? 'redo' : 'undo';
      const { cancelled, revived } = previewRewind(feed, { type, entry });
      table.act(table.mc, { type, entry, latest: cancelled.at(-1)?.id });
      const after = cancelledIn(table.timeline.feed());
      expect(cancelled.map(({ id }) => id).sort()).toEqual([...after].filter((id) => !before.has(id)).sort());
      expect(revived.map(({ id }) => id).sort()).toEqual([...before].filter((id) => !after.has(id)).sort());
      if (type === 'undo') expect(redoable(table.timeline.feed())).toBe(true);
    }
  });
});
