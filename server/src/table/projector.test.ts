import { expect, test } from 'vitest';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { rollNotation } from '../dice.ts';
import type { Stored } from '../log/store.ts';
import type { LiveTable } from './live-table.ts';
import { nextUpdates } from './projector.ts';

test.for(rulesets)(
  'in $name, a secret beside a public event reaches its player and no other',
  async (rules) => {
    const paper = new PaperTable(rules, { seed: 1, notation: rollNotation });
    const [ana, ben] = [paper.join('Ana'), paper.join('Ben')];
    const step = paper.record(paper.mc, [
      { type: 'table.chatted', seat: paper.mc, text: 'The lights go out' },
      { type: 'table.chatted', seat: paper.mc, text: 'You see a door', to: ana, secret: [paper.mc, ana] },
    ]);
    const viewers = [ana, ben].map((seat) => paper.viewer(seat));
    const updates = await nextUpdates({ rules } as LiveTable, viewers, { restores: null } as Stored, step);
    const [toOnlooker, toAna, toBen] = updates.map((update) =>
      update!.items[0]!.lines.map(({ chat }) => chat!.said),
    );
    expect(toAna).toEqual(['The lights go out', 'You see a door']);
    expect([toOnlooker, toBen]).toEqual([['The lights go out'], ['The lights go out']]);
  },
);
