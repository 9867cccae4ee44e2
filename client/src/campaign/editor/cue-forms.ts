import { explain } from '@cantina/shared/engine/fields.ts';
import { limits } from '@cantina/shared/engine/limits.ts';
import { isRecord } from '@cantina/shared/engine/records.ts';
import { clipped } from '@cantina/shared/engine/words.ts';
import { cuesOf } from '@cantina/shared/packs/adventures.ts';
import { nameOf } from '@cantina/shared/packs/check.ts';
import { formFor, type Choice, type Control, type Member } from '@cantina/shared/packs/form.ts';
import { writtenCue } from '@cantina/shared/packs/write-stored.ts';
import type { Cue } from '@cantina/shared/table/adventure.ts';
import { itemsOf, packsAt, type TablePacks } from '@cantina/shared/table/packs.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { bound, type Bound } from '../../forms/bound.ts';
import * as ask from '../../forms/fields.ts';
import { recordFields, starterOf, type Source } from '../../packs/pack-fields.ts';

/** A cue as a pack would write it. */
export type Written = Readonly<Record<string, unknown>>;

function listIn(asks: Control | undefined, key: string): Control | undefined {
  const list = asks?.control === 'record' ? asks.fields.find((field) => field.key === key)?.asks : undefined;
  return list?.control === 'list' ? list.of : undefined;
}

/** A box that was emptied takes its usual value. */
function filledIn(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(filledIn);
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).filter(([, each]) => each !== '' && each !== undefined);
  return Object.fromEntries(fields.map(([key, each]) => [key, filledIn(each)]));
}

/** Asks for a game's cues in the words of its packs, with the foes and moves of the packs on this table. */
export class CueForms implements Source {
  private readonly members: readonly Member[];

  constructor(
    readonly rules: Ruleset,
    private readonly table: TablePacks,
  ) {
    const cue = listIn(listIn(formFor(rules, 'adventures'), 'scenes'), 'cues');
    this.members = cue?.control === 'variant' ? cue.members : [];
  }

  /** The game's own. Every game's have buttons of their own. */
  get sorts(): Choice[] {
    return this.members.filter(({ id }) =>
      this.rules.packs?.cues.some(({ shape }) => shape.shape.kind.value === id),
    );
  }

  choicesOf(kind: string): Choice[] {
    const added = itemsOf(packsAt(this.table), kind).map((item) => ({ id: item.id, name: nameOf(item) }));
    const own = Object.entries(this.rules.packs?.kinds[kind]?.builtIn ?? {});
    return [...own.map(([id, { name }]) => ({ id, name })), ...added];
  }

  memberOf(sort: unknown): Member | undefined {
    return this.members.find(({ id }) => id === sort);
  }

  starter(sort: string): Written | null {
    const member = this.memberOf(sort);
    return member ? { ...starterOf(this, member) } : null;
  }

  /** Whether it waits is asked apart, as no shorthand says so. */
  written(cue: Cue): Written {
    return {
      ...writtenCue(
        this.rules,
        cue.kind === 'later' && cue.intent.type !== 'add-clock' ? { ...cue, kind: 'place' } : cue,
      ),
    };
  }

  fields({ value, set }: Bound<Written>): ask.Fields {
    const member = this.memberOf(value.kind);
    if (member)
      return recordFields(this, member.fields, {
        value,
        set: (next) => isRecord(next) && set(next),
        path: [],
      });
    // What only a file can say keeps its effect, and can be reworded.
    const intent = isRecord(value.intent) ? value.intent : {};
    const within = (change: object): unknown => set({ ...value, intent: { ...intent, ...change } });
    if (intent.type === 'bring-on')
      return [
        ask.toggle(
          'A foe, if the table has not met them yet',
          bound(intent.foe === true, (foe) => within({ foe })),
        ),
      ];
    return [
      ask.text(
        'A few words for the button',
        bound(String(value.label), (label) => set({ ...value, label })),
        { most: limits.line },
      ),
      typeof intent.text === 'string' &&
        ask.text(
          'What everyone is told',
          bound(intent.text, (text) => within({ text })),
          { most: limits.line, long: true },
        ),
    ];
  }

  read(written: Written): { readonly cue?: Cue; readonly problem?: string } {
    const shorthand = cuesOf(this.rules).find(({ shape }) => shape.shape.kind.value === written.kind);
    const member = this.memberOf(written.kind);
    // A button with no words of its own takes the cue's.
    const unnamed =
      member?.fields.some(({ key, required }) => key === 'label' && required) &&
      !String(written.label ?? '').trim();
    const filled = filledIn(
      unnamed ? { ...written, label: clipped(String(written.text || member?.name), limits.name) } : written,
    );
    const [issue] = shorthand?.shape.safeParse(filled, { error: explain }).error?.issues ?? [];
    if (!issue) return { cue: shorthand?.cue(filled) };
    const label = member?.fields.find(({ key }) => key === issue.path[0])?.label;
    return { problem: `${label ? `“${label}”` : 'Something here'} ${issue.message}.` };
  }
}
