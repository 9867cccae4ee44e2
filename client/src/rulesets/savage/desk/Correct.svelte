<script lang="ts">
  import { spotOf } from '@cantina/shared/rulesets/savage/planning/field.ts';
  import { playerOf, present, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { dieOn, has } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import * as terms from '@cantina/shared/rulesets/savage/terms.ts';
  import { bound, sending, drafting, saving, type Bound } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import { playedBy } from '../../../mc/hero-fields.ts';
  import { useGame } from '../context.ts';

  const { figure }: { figure: Figure } = $props();
  const context = useGame();
  const picked = $state({ trait: 'agility' });
  const fates = ask.named<terms.Fate>({
    up: 'On their feet',
    out: 'Out of the fight',
    bleeding: 'Bleeding',
    dead: 'Dead',
    fled: 'Ran away',
    wrecked: 'Wrecked',
  });
  const ways = { up: { x: 0, y: -1 }, right: { x: 1, y: 0 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 } };

  const fields = $derived.by((): ask.Fields => {
    const [{ game }, { sheet, id }, { trait }] = [context.view, figure, picked];
    const correct = sending(context, 'correct', { figure: id });
    const place = sending(context, 'place', { figure: id, at: figure.at });
    const at = saving(figure, correct);
    const left = (key: 'ammo' | 'shields', index: number): Bound<number> =>
      bound(figure[key][index] ?? 0, (left) => at(key).set(figure[key].with(index, left)));
    const cover = bound(figure.cover, (cover) => context.send({ type: 'take-cover', figure: id, cover }));
    const side = bound(figure.side === 'heroes', (on) => correct({ side: on ? 'heroes' : 'foes' }));
    const traits = [...new Set([...terms.attributeIds, ...Object.keys(sheet.skills), ...terms.skillIds])];
    const traitNames = traits.map((each) => [each, terms.traitName(each)] as const);
    const dice = terms.anyDie.filter((die) => die > 0 || !terms.isAttribute(trait));
    const dieNames = dice.map((die) => [die, die > 0 ? terms.dieName(die) : 'None'] as const);
    const die = bound(dieOn(sheet, trait), (die: (typeof dice)[number]) =>
      correct({ trait: { trait, die } }),
    );
    const taint = figure.seat ? `Taint (they fall at ${terms.fallingTaint})` : 'Taint';
    return [
      ask.menu('State', at('fate'), fates),
      !sheet.vehicle && ask.toggle('Shaken', at('shaken')),
      (sheet.wild || sheet.vehicle) && ask.number('Wounds', at('wounds'), 3),
      sheet.wild && ask.number('Bennies', at('bennies'), 99),
      sheet.powers.length > 0 && [
        ask.number('Power points', at('points'), 99),
        ask.number(taint, at('taint'), terms.fallingTaint),
      ],
      figure.seat !== null && ask.number('XP', at('xp'), 1000),
      has(sheet, 'control-link') &&
        ask.toggle('The control computer is on, for all of its droids', at('linked')),
      has(sheet, 'berserk') && ask.toggle('Raging', at('raging')),
      present(game).some((each) => !spotOf(game, each)) &&
        ask.number('Stated range, in inches', at('distance'), 1000),
      ask.menu('Cover', cover, ask.titled(terms.coverIds)),
      sheet.weapons.map(
        ({ name, shots }, i) => shots > 0 && ask.number(`${name} shots`, left('ammo', i), shots),
      ),
      sheet.shields.map(({ arc, hits }, i) => ask.number(`Shield hits (${arc})`, left('shields', i), hits)),
      sheet.shields.length > 0 && ask.toggle('The generator works', at('generator')),
      figure.criticals.length > 0 && ask.button('Mend every critical hit', () => correct({ overhaul: true })),
      game.settings.map &&
        ask.group('wrap', '', [
          figure.at &&
            sheet.vehicle &&
            Object.entries(ways).map(([way, facing]) => ask.button(`Face ${way}`, () => place({ facing }))),
          ask.button(figure.at ? 'Take off the map' : 'Put on the map', () =>
            place({ at: figure.at ? null : { x: 1, y: 1 } }),
          ),
        ]),
      ask.group('panel', '', [
        ask.menu('Change a trait’s die', drafting(picked)('trait'), traitNames),
        ask.one(terms.traitName(trait), die, dieNames),
      ]),
      ask.toggle('On the heroes’ side', side),
      Boolean(playerOf(figure)) && playedBy(context.view, at('seat')),
      ask.rename(at('name')),
    ];
  });
</script>

<Form {fields} />
