import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { expect } from 'vitest';
import { api } from '../server/cantina.testkit.ts';
import { fileOf } from '../server/log-file.testkit.ts';
import { shortGame } from '../simulation/corpus.testkit.ts';
import { audit } from './audit.testkit.ts';
import { test } from './suite.testkit.ts';
import { Table } from './venue.testkit.ts';

test.for(rulesets)(
  '$name, taken up in mid-game, has undo, secrets, a pack form, a replay and a storybook',
  async (rules, { venue }) => {
    venue.sound = true;
    const { timeline } = await shortGame(rules, 150);
    const { body } = await api(venue.server.url, 'POST', '/api/imports', { body: fileOf(timeline) });
    const table = new Table(venue, body.table, body.key, body.invite);
    const { key } = (
      await api(venue.server.url, 'POST', `/api/invites/${table.invite}/claims`, {
        body: { seat: Object.keys(timeline.state.table.seats)[1] },
      })
    ).body;
    await table.act({
      type: 'answer-knock',
      knock: Object.keys((await table.look()).view.table.knocks)[0],
      admit: true,
    });
    await table.act({ type: 'chat', text: 'pineapple', to: Object.keys(timeline.state.table.seats)[2] });
    await table.act({ type: 'add-clock', name: 'The soup boils' });

    const calm = { reducedMotion: 'reduce' } as const;
    const [mc, player] = [await table.open('laptop', table.key, calm), await table.open('phone', key, calm)];
    await mc.tap(/^Undo$/, 'Undo 1 action');
    await expect.poll(() => player.everyPane(), { timeout: 10_000 }).toMatch(/<s\b[^<]*The soup boils/);
    await mc.sees('pineapple');
    expect(await player.everyPane()).not.toContain('pineapple');
    await audit(mc, `${rules.id}-any-mc`);
    await audit(player, `${rules.id}-any-player`);

    await mc.tap('Campaign', 'Packs', 'Make your own');
    await mc.sees('Add something new');
    for (const kind of (await mc.button('New ').all()).reverse()) await kind.click();
    await mc.sees('Still to do');
    await audit(mc, `${rules.id}-any-form`);

    await player.page.goto(`${venue.url}#/replay/${table.id}`);
    for (const moment of [20, 50, 80, 110]) await player.field('Moment').fill(`${moment}`);
    await audit(player, `${rules.id}-any-replay`);
    await player.tap('Storybook');
    await player.sees(rules.name, 'The medals');
  },
);
