import { limits } from '@cantina/shared/engine/limits.ts';
import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
import { knackIds, knackNames, most, weaponKinds } from '@cantina/shared/rulesets/saga/terms.ts';
import { bound, drafting } from '../../forms/bound.ts';
import * as ask from '../../forms/fields.ts';

const traits = ask.named({ hero: 'Hero', flyer: 'Flyer', vehicle: 'Vehicle', preciseShot: 'Precise Shot' });
const attacks = { noun: 'Attack', add: 'Add an attack', most: most.attacks };
const skills = { noun: 'Skill', add: 'Add a skill', most: most.skills, row: true };
const pistol = { name: 'Blaster pistol', kind: 'pistol', bonus: 0, damage: '3d6' } as const;

/** In play the Dark Side Score has rules of its own, so only a new block is asked for it. */
export function blockForm(block: TypedBlock, isNew: boolean): ask.Fields {
  const at = drafting(block);
  const has = traits.map(([trait]) => block[trait] && trait);
  const threshold = (block.fortitude || 0) + (block.size || 0);
  return [
    ask.name(at('name')),
    ask.text('What they are', at('about'), { most: limits.name }),
    ask.group('boxes', '', [
      ask.box('Hit points', at('hp'), 9999, 1),
      ask.box('Reflex', at('reflex'), 99),
      ask.box('Fortitude', at('fortitude'), 99),
      ask.box('Will', at('will'), 99),
      ask.box('Initiative', at('initiative'), 99, -99),
      ask.box('Speed', at('speed'), 99),
      ask.box('Size bonus', at('size'), 99, -99),
      ask.box('Constitution', at('constitution'), 99),
      ask.box('Force Points', at('forcePoints'), 99),
      ask.optionalBox(
        'Level',
        bound(block.level, (level) => (block.level = level)),
        most.level,
        '1',
        1,
      ),
      ask.optionalBox(
        'Wisdom',
        bound(block.wisdom, (wisdom) => (block.wisdom = wisdom)),
        most.score,
        '10',
        1,
      ),
      isNew &&
        ask.optionalBox(
          'Dark Side',
          bound(block.darkSide, (score) => (block.darkSide = score)),
          most.score,
          '0',
        ),
    ]),
    ask.note(`The damage threshold is Fortitude plus the size bonus: ${threshold}.`),
    ask.chips('Traits', traits, has, (trait, on) => (block[trait] = on)),
    ask.list(attacks, at('attacks'), pistol, (at) => [
      ask.name(at('name'), 'Weapon'),
      ask.group('boxes', '', [
        ask.menu('Kind', at('kind'), ask.titled(weaponKinds)),
        ask.box('Bonus', at('bonus'), 99, -99),
        ask.text('Damage', at('damage'), { most: 12, required: true }),
      ]),
    ]),
    ask.list(skills, at('skills'), { name: '', bonus: 0 }, (at, label) => [
      ask.name(at('name'), label),
      ask.box('Bonus', at('bonus'), 99, -99),
    ]),
    knackIds.map((knack) =>
      ask.text(
        `${knackNames[knack]}, one to a line`,
        bound(block[knack]?.join('\n') ?? '', (lines) => (block[knack] = lines.split('\n'))),
        { long: true },
      ),
    ),
  ];
}
