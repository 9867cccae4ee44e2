import { rollNotation } from '@cantina/server/dice.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { bigChoices, type Little } from '@cantina/shared/play/big-choices.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { view } from '@cantina/shared/table/fold.ts';
import { standstill, viewerOf } from '@cantina/shared/table/state.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { expect, test } from 'vitest';
import { shortGame } from './corpus.testkit.ts';

test.for(rulesets)(
  '$name: a little one has at most three pictures, each allowed, and always a way on',
  async (rules) => {
    const { little }: { little: Little } = await import(`../../shared/src/rulesets/${rules.id}/little.ts`);
    const game = await shortGame(rules);
    const timeline = new Timeline(rules);
    const seen = { goes: 0, prompts: 0, unpictured: 0, words: new Set<string>() };
    for (const entry of game.timeline.entries) {
      timeline.append(entry);
      const { state } = timeline;
      for (const { id: character, seat: actor, retired } of standstill(state.table)
        ? []
        : rules.cast(state.game)) {
        const seat = state.table.seats[actor];
        if (retired || seat?.role !== 'player' || state.table.sittingOut.includes(character)) continue;
        const viewer = viewerOf(seat);
        const own = view(rules, state, viewer);
        const waiting = rules.waiting(own);
        const prompt = waiting.find((each) => each.on === 'player' && each.character === character)?.prompt;
        const choices = bigChoices(little, own, { viewer, character, prompt });

        expect(choices.length).toBeLessThanOrEqual(3);
        for (const { offer, word } of choices) {
          const context = {
            actor,
            random: seededRandom(1),
            notation: rollNotation,
            newId: () => game.newId(),
          };
          expect(() => decide(rules, state, offer.intent, context), word).not.toThrow();
          expect(offer.drastic, word).toBeFalsy();
          if (!prompt) seen.words.add(word);
        }
        if (prompt) seen[choices.length > 0 ? 'prompts' : 'unpictured']++;
        else if (choices.length > 0) seen.goes++;
        // In a game with turns, nobody else can play until this one is ended.
        const theirTurn = rules.whoseTurn?.(own.game)?.id === character && !own.story.scene?.reading;
        if (theirTurn && waiting.length === 0) expect(choices.at(-1)?.role).toBe('ends');
      }
    }
    expect(seen.goes).toBeGreaterThan(10);
    expect(seen.words.size).toBeGreaterThan(3);
    expect(seen.unpictured).toBe(0);
  },
);
