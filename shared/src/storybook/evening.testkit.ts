import type { Entry } from '../engine/entry.ts';
import { fail } from '../play/scripted.testkit.ts';
import { given, type Play } from '../rulesets/clone-wars/play.testkit.ts';
import type { Chapter } from './chapter.ts';
import { storybookOf } from './storybook.ts';

/** Zoë plays Sparkle, Ben plays Rex, and Ines, who is four, plays Beep. */
export class Evening {
  readonly game: Play = given();
  private readonly players: Record<string, string> = { Sparkle: 'Zoë', Rex: 'Ben', Beep: 'Ines' };

  constructor() {
    const { game } = this;
    for (const name of Object.values(this.players)) game.join(name);
    game.as('Zoë', { type: 'create-hero', playbook: 'jedi', name: 'Sparkle', moves: ['force-sense'] });
    game.as('Ben', { type: 'create-hero', playbook: 'trooper', name: 'Rex', moves: ['scout'] }, [3, 4]);
    game.as('Ines', {
      type: 'create-hero',
      playbook: 'droid',
      name: 'Beep',
      moves: ['medical', 'hidden-talents'],
    });
  }

  mc(intent: { type: string; [field: string]: unknown }, dice: number[] = []): Entry {
    return this.game.mc(intent, dice);
  }

  roll(hero: string, move: string, dice: number[], target?: string): Entry {
    return this.game.as(this.players[hero]!, { type: 'move', hero, move, target }, dice);
  }

  pick(hero: string, option: string, text = '', dice: number[] = []): Entry {
    const options = this.game.options(hero);
    if (!options.includes(option)) fail(`${hero} cannot pick ${option}, but only ${options.join(', ')}.`);
    return this.game.as(this.players[hero]!, { ...this.game.answer(hero, option), text }, dice);
  }

  deed(hero: string, text: string): Entry {
    this.roll(hero, 'stunt', [6, 6]);
    return this.pick(hero, 'seize', text);
  }

  scene(title: string, text: string, more: object = {}): Entry {
    const entry = this.mc({ type: 'set-scene', title, text, ...more });
    if (text) this.mc({ type: 'finish-reading' });
    return entry;
  }

  nextSession(): void {
    this.mc({ type: 'stop-session' });
    this.mc({ type: 'start-session' });
  }

  chapter(session = 1, editing = false): Chapter {
    return storybookOf(this.game.paper.timeline, { session, editing }).chapters[0]!;
  }

  /** Every word of a chapter's panels, in order. */
  words(session = 1): string[] {
    return this.chapter(session).panels.flatMap(({ title, quotes, prose }) =>
      [title, ...quotes.map(({ text }) => text), prose].flatMap((words) => words || []),
    );
  }
}

/** A whole adventure, with its slips and its chatter. */
export function dragonEvening(): Evening {
  const evening = new Evening();
  const { game } = evening;
  evening.scene(
    'The Moon Melon Thief',
    'Somebody has stolen every moon melon on Pibble.\n\nThree heroes follow the trail of pips…',
    { crawl: true },
  );
  evening.scene('The melon market', 'Empty stalls creak in the wind. Something clanks behind the last one.', {
    backdrop: 'desert',
  });
  evening.mc({ type: 'add-threat', name: 'Auntie Fen', rank: 'npc' });
  game.as('Ben', { type: 'chat', text: 'Can I have crisps' });
  evening.roll('Beep', 'negotiate', [6, 5], 'Auntie Fen');
  evening.pick('Beep', 'allies', 'Beep boop please');
  evening.mc({ type: 'give-thing', name: 'Map of the caves', to: game.id('Beep') });
  evening.mc({ type: 'add-threat', name: 'Battle Droids', rank: 'minion', count: 18 });
  evening.roll('Rex', 'fight', [5, 5], 'Battle Droids');
  evening.pick('Rex', 'destroy:Battle Droids', '', [3, 4]);
  evening.roll('Sparkle', 'fight', [1, 1], 'Battle Droids');
  game.hardMove('capture', ['Sparkle'], {
    text: 'A net drops on you, and it smells of old melon!',
    prompt: game.prompt('Sparkle').id,
  });
  evening.roll('Beep', 'fix', [3, 3]);
  evening.pick('Beep', 'shut-down');
  evening.pick('Beep', 'angry');
  game.correct('Sparkle', { separated: false });
  evening.roll('Sparkle', 'fight', [6, 5], 'Battle Droids');
  evening.pick('Sparkle', 'destroy:Battle Droids', '', [6, 6]);
  evening.scene('The wrong cave', 'It rains frogs.');
  evening.mc({ type: 'undo' });
  evening.mc({ type: 'undo' });
  evening.mc({ type: 'remove-threat', threat: 'Auntie Fen', how: 'stays' });
  evening.scene(
    'The ice cave',
    'Icicles hang like teeth. On a mountain of melons, something enormous is snoring.',
    { backdrop: 'ice' },
  );
  evening.roll('Rex', 'stunt', [5, 6]);
  evening.pick('Rex', 'sneak');
  evening.mc({ type: 'mc-move', move: 'trouble-coming', hard: false, text: 'One huge yellow eye opens.' });
  evening.mc({ type: 'add-threat', name: 'Ice Dragon', rank: 'major' });
  evening.mc({ type: 'tempt', hero: 'Rex', text: 'Keep one melon for yourself.', whispered: true });
  evening.pick('Rex', 'resist');
  evening.mc({
    type: 'tempt',
    hero: 'Sparkle',
    text: 'It is only a monster. One swing, and everyone will cheer for you.',
  });
  evening.pick('Sparkle', 'resist');
  evening.roll('Rex', 'fight', [3, 3], 'Ice Dragon');
  evening.pick('Rex', 'mark:Ice Dragon:angry');
  evening.pick('Rex', 'injured');
  evening.roll('Beep', 'fix', [6, 6]);
  evening.pick('Beep', 'gadget', 'A very long feather duster');
  evening.deed('Sparkle', 'I tickle the dragon under its chin until it rolls over');
  evening.mc({ type: 'correct-threat', threat: 'Ice Dragon', rank: 'npc' });
  evening.mc({ type: 'give-thing', name: 'A golden melon', to: game.id('Rex') });
  evening.scene('Home by dragon', 'All of Pibble comes out to wave, and then everybody has melon for tea.', {
    backdrop: 'city',
  });
  evening.mc({ type: 'end-adventure' });
  return evening;
}
