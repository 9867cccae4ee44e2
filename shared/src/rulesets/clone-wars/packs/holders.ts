import { caughtUp, isAlike, isNamedAfter, mapVersions, versionsOf } from '../../../table/pack-versions.ts';
import type { Versions } from '../../../table/pack-versions.ts';
import type { Holder } from '../../../table/ruleset.ts';
import { newsIn, renewedCopy, requireSmallPackCopies } from '../../pbta/pack-copy.ts';
import { heroOf } from '../characters.ts';
import type { GameEvent } from '../events.ts';
import { natureOf, promptsOf, type Game, type Hero, type View } from '../game.ts';
import { cure } from '../rules/harm.ts';
import { refitEscort } from '../rules/heroes.ts';
import { correctThreat } from '../rules/threats.ts';
import type { Threat } from '../schemas.ts';
import { abilityIds } from '../terms.ts';
import type { PackThreat } from './schemas.ts';

type Holding = Holder<Game, GameEvent>;

function heroHolding(game: Game, hero: Hero, [pack]: Versions): Holding[] {
  const { id, name, kit: old } = hero;
  if (!old || hero.retired !== null) return [];
  const [was, is] = [old.playbook, renewedCopy(pack, old).playbook];
  const dropped = was?.fixedMoves.filter(
    (move) => !is?.fixedMoves.includes(move) && !is?.moves.includes(move),
  );
  const given = is?.fixedMoves.filter((move) => !was?.fixedMoves.includes(move)) ?? [];
  const moves = [...new Set([...hero.moves.filter((move) => !dropped?.includes(move)), ...given])];
  const kit = renewedCopy(pack, old, given);
  const things = newsIn(old, kit);
  if (things.length === 0) return [];
  const scores = was && is ? caughtUp(hero.scores, [is.scores, was.scores]) : hero.scores;
  const update: Holding['update'] = (tx) => {
    tx.emit({ type: 'moves-set', hero: id, moves, kit });
    requireSmallPackCopies(tx.state.game.heroes);
    for (const ability of abilityIds) {
      const score = scores[ability];
      if (score !== undefined && score !== hero.scores[ability])
        tx.emit({ type: 'score-set', hero: id, ability, score, advance: false });
    }
    if (natureOf(heroOf(tx, id)) !== 'jedi') cure(tx, id, 'tempted');
    refitEscort(tx, hero);
  };
  const unhurried = promptsOf(game, id).every(({ kind }) => kind === 'advance' || kind === 'miss');
  return [{ id, name, things, unhurried, update }];
}

function threatHolding(threat: Threat, listed: Versions<PackThreat>[]): Holding[] {
  const versions = listed.find((each) => isNamedAfter(threat.name, each));
  if (!versions) return [];
  const traitsOf = ({
    name,
    rank,
    nature,
    flying,
  }: PackThreat | Threat): Omit<PackThreat, 'id' | 'count'> => ({ name, rank, nature, flying });
  const traits = caughtUp(traitsOf(threat), mapVersions(versions, traitsOf));
  if (isAlike(traits, traitsOf(threat))) return [];
  const update: Holding['update'] = (tx) =>
    correctThreat(tx, { type: 'correct-threat', threat: threat.id, ...traits });
  return [{ id: threat.id, name: threat.name, things: [versions[0].name], update }];
}

export function holders({ game }: View, versions: Versions): Holding[] {
  const listed = versionsOf<PackThreat>(versions, 'threats');
  return [
    ...Object.values(game.heroes).flatMap((hero) => heroHolding(game, hero, versions)),
    ...Object.values({ ...game.threats, ...game.hidden }).flatMap((threat) => threatHolding(threat, listed)),
  ];
}
