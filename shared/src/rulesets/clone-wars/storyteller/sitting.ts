import type { Intent } from '../../../engine/entry.ts';
import { isRecord, type Id } from '../../../engine/records.ts';
import { isNamed } from '../../../story/scenes/opening.ts';
import { Speech, type Slots } from '../../../story/storyteller/speech.ts';
import { peopleHere, type Situation } from '../../../story/storyteller/storyteller.ts';
import { the } from '../../../storybook/phrases.ts';
import type { Adventure, AdventureScene, Cue, SceneStep } from '../../../table/adventure.ts';
import { adventuresAt } from '../../../table/packs.ts';
import type { Seat } from '../../../table/state.ts';
import { adventures as shipped } from '../adventures/all.ts';
import { foes, party, type Game, type Hero, type View } from '../game.ts';
import type { Threat } from '../schemas.ts';
import { stepsOf } from './defaults.ts';

/** The table as the storyteller finds it at the start of a turn, and the speech that it is making. */
export class Sitting {
  readonly view: View;
  readonly speech: Speech;
  readonly shelf: readonly Adventure[];
  /** The people who have a hero in the story, and are here to play them. */
  readonly people: readonly Seat[];
  /** Their heroes and the bots', in the order of their goes. */
  readonly heroes: readonly Hero[];

  constructor(readonly situation: Situation<Game>) {
    const { view, random } = situation;
    this.view = view;
    this.speech = new Speech(view, random);
    this.shelf = adventuresAt(view.table, shipped);
    this.people = peopleHere(situation, ({ id }) => party(view).some(({ seat }) => seat === id));
    this.heroes = party(view).filter(
      (hero) => this.isBot(hero) || this.people.some(({ id }) => id === hero.seat),
    );
  }

  get adventure(): Adventure | undefined {
    return this.shelf.find(({ id }) => id === this.speech.plot.adventure);
  }

  /** The written scene that the table is in. One that a person has made up has none. */
  get scene(): AdventureScene | undefined {
    const { source } = this.view.story.scene ?? {};
    return this.shelf
      .find(({ id }) => id === source?.adventure)
      ?.scenes.find(({ id }) => id === source?.scene);
  }

  get steps(): readonly SceneStep[] {
    return stepsOf(this.scene, this.adventure, this.view);
  }

  get step(): SceneStep | undefined {
    return this.steps[this.speech.plot.step];
  }

  isBot({ seat }: Hero): boolean {
    const { bot, role } = this.view.table.seats[seat] ?? {};
    return bot === true && role === 'player';
  }

  called(name: string | undefined): Threat | undefined {
    return Object.values(this.view.game.threats).find(isNamed(name));
  }

  cue(label: string | undefined): Cue | undefined {
    return this.scene?.cues.find((cue) => isNamed(label)({ name: cue.label }));
  }

  slots(hero?: Hero, aim?: Id): Slots {
    const foe =
      this.view.game.threats[aim ?? ''] ?? this.called(this.step?.against) ?? foes(this.view.game)[0];
    return { hero: (hero ?? this.heroes[0])?.name, them: foe ? the(foe.name, foe.count) : 'the enemy' };
  }

  /** Groups are written for three heroes. */
  scaled(intent: Intent): Intent {
    const scale = <Foe extends Readonly<Record<string, unknown>>>(foe: Foe): Foe =>
      typeof foe.count === 'number' && foe.count > 1 && foe.rank !== 'npc'
        ? {
            ...foe,
            count: Math.min(999, Math.max(2, Math.round((foe.count * (this.heroes.length + 1)) / 4))),
          }
        : foe;
    if (intent.type === 'add-threat') return scale(intent);
    // A big party takes more goes over a scene, and so misses more.
    if (intent.type === 'add-clock')
      return { ...intent, size: Math.min(12, Number(intent.size ?? 4) + (this.isBig ? 1 : 0)) };
    return isRecord(intent.foe) ? { ...intent, foe: scale(intent.foe) } : intent;
  }

  get isBig(): boolean {
    return this.heroes.length > 4;
  }

  /** It waits for these people. If the rest have waited for minutes, their heroes sit out until they tap to come back. */
  waitFor(awaited: readonly Seat[]): Intent[] {
    if (!this.situation.stalled || awaited.length === this.people.length) return [];
    return party(this.view)
      .filter((hero) => awaited.some(({ id }) => id === hero.seat))
      .map(({ id }) => ({ type: 'sit-out', character: id, out: true }));
  }
}
