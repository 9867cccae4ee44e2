import type { Entry, Event } from '../../engine/entry.ts';
import { isRecord } from '../../engine/records.ts';
import type { TableEvent } from '../events.ts';
import { eventsOfType } from '../guards.ts';
import { momentOf } from '../moments/state.ts';
import type { Projection } from '../ruleset.ts';
import { isStoryEvent, isTableEvent, type State } from '../state.ts';
import { nameSwap } from './name-swap.ts';
import { aliasOf, heroesIn, peopleIn } from './stand-ins.ts';

/** The fields of events that hold sentences. What things are called ties events together, and so is left alone. */
const said = new Set('text told words note notes line prose advice'.split(' '));
const perhapsSaid = new Set(
  'about brief description detail doing from how label look question reason title to what why'.split(' '),
);
const idLike = /^[a-z0-9:-]*$/;

/**
 * Takes people's names out of what an anonymous viewer is given. `sees` has left out the chat and the like already.
 * `state` is the table at its latest, which knows every name.
 */
export class Anonymiser {
  readonly sentence: (text: string) => string;

  constructor(
    private readonly projection: Projection,
    private readonly state: State,
  ) {
    const characters = [...heroesIn(projection, state), ...(projection.things?.(state.game) ?? [])];
    this.sentence = nameSwap(
      peopleIn(projection, state),
      characters.map(({ name }) => name),
    );
  }

  entry(entry: Entry): Entry {
    // Someone who was seated by the MC had knocked.
    const seated = entry.events.length === 1 ? eventsOfType(entry.events, 'table.seat-taken')[0] : undefined;
    const events = entry.events.map((event) => this.event(event));
    return { ...entry, actor: seated?.seat ?? entry.actor, events };
  }

  /** For what has been worked out from the log, such as the book: every text in it but what things are called. */
  told<T>(value: T): T {
    return this.within(value, (key, text) => key !== 'name' && (said.has(key) || !idLike.test(text)));
  }

  private event(event: Event): Event {
    if (isTableEvent(event)) return this.tableEvent(event);
    if (isStoryEvent(event) && event.type === 'story.scene-set') {
      const { scene } = event;
      // A scene's title is its place's name, and a written adventure is about nobody here.
      const told = { ...event, scene: { ...scene, text: this.sentence(scene.text) } };
      return scene.source ? event : told;
    }
    const alias = (seat: string): string => aliasOf(this.state.table, seat);
    return this.sentences(this.projection.nameless?.(event, alias) ?? event);
  }

  private tableEvent(event: TableEvent): TableEvent {
    const { table } = this.state;
    switch (event.type) {
      case 'table.created':
      case 'table.renamed':
        return { ...event, name: this.sentence(event.name) };
      case 'table.seat-taken':
        return { ...event, name: aliasOf(table, event.seat) };
      case 'table.rolled':
        // Dice notation has room for a remark.
        return { ...event, dice: event.dice.replace(/(#|\/\/|\/\*|\[).*/s, '') };
      case 'table.pack-added':
        return event.standard ? event : { ...event, pack: this.byNobody(event.pack) };
      case 'table.remembered':
        // Words that were changed or taken back were not meant to be sent.
        return {
          ...event,
          text: momentOf(table, event)?.text === event.text ? this.sentence(event.text) : '',
        };
      case 'table.look-set':
      case 'table.sketch-drawn':
        return event;
      default:
        return this.sentences(event);
    }
  }

  private byNobody<Pack extends { name: string; by: string; about: string }>(pack: Pack): Pack {
    return { ...pack, name: this.sentence(pack.name), by: '', about: this.sentence(pack.about) };
  }

  private sentences<T>(event: T): T {
    return this.within(event, (key, text) => said.has(key) || (perhapsSaid.has(key) && !idLike.test(text)));
  }

  private within<T>(value: T, isSentence: (key: string, text: string) => boolean): T {
    const mend = (holder: object, listKey: string): void => {
      for (const [field, part] of Object.entries(holder)) {
        const key = Array.isArray(holder) ? listKey : field;
        if (Array.isArray(part) || isRecord(part)) mend(part, key);
        else if (typeof part === 'string' && isSentence(key, part))
          Reflect.set(holder, field, this.sentence(part));
      }
    };
    // As JSON, so that a part which is there twice is two parts, and each is mended once.
    const copy: [T] = JSON.parse(JSON.stringify([value]));
    mend(copy, '');
    return copy[0];
  }
}
