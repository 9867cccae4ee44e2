import type { FeedItem } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import { assemble, LeafWriter, type Piece } from './leaves.ts';
import { feedPageSize } from './messages.ts';

/**
 * A screen travels in two layers. The common one is what any onlooker sees, and is encoded once for everybody.
 * A seat's own holds only where its view and feed differ from that.
 */
export interface Layer<Slots> {
  readonly leaves: Slots;
  /** A ring of `Told`. */
  readonly feed: Slots;
}

/** `number` counts common items. A secret has the number of the one before it, and a rank among secrets. */
type Told = [number: number, item: FeedItem, rank?: number];

export interface Shown {
  readonly view: unknown;
  readonly items: readonly FeedItem[];
}

export class LayerWriter {
  private readonly leaves: LeafWriter;
  private shown: Shown | undefined;
  private told = 0;
  /** What is in the common ring. */
  private readonly recent: { readonly id: Id; readonly number: number; readonly json: string }[] = [];

  /** For a seat's own layer, give the common one, and show that each change first. */
  constructor(
    private readonly layer: Layer<{ set(slot: string, json: string): unknown }>,
    private readonly common?: LayerWriter,
  ) {
    this.leaves = new LeafWriter((slot, json) => layer.leaves.set(slot, json));
  }

  show({ view, items }: Shown): void {
    this.shown = { view, items };
    this.leaves.show(view, this.common?.shown?.view);
    if (this.common) return this.tellOwn(items, this.common);
    for (const item of items) {
      const [number, json] = [this.told, toldText(this.told, item)];
      if (this.recent.push({ id: item.id, number, json }) > feedPageSize) this.recent.shift();
      this.tell(json);
    }
  }

  private tellOwn(items: readonly FeedItem[], { recent, told, shown }: LayerWriter): void {
    if (items === shown?.items) return;
    const twins = items.map((item) => recent.findLast(({ id }) => id === item.id));
    let number = (twins.find(Boolean)?.number ?? told) - 1;
    items.forEach((item, index) => {
      const twin = twins[index];
      number = twin?.number ?? number;
      const json = twin ? toldText(number, item) : toldText(number, item, this.told + 1);
      if (json !== twin?.json) this.tell(json);
    });
  }

  private tell(json: string): void {
    this.layer.feed.set(String(this.told++ % feedPageSize), json);
  }
}

function toldText(...told: Told): string {
  return JSON.stringify(told);
}

/** Parses each text once, so that what did not change keeps its identity and screens skip it. */
class Parsed<T> {
  private known = new Map<string, T>();

  all(texts: Iterable<string>): T[] {
    const seen = new Map<string, T>();
    for (const text of texts) if (text !== '') seen.set(text, this.known.get(text) ?? JSON.parse(text));
    this.known = seen;
    return [...seen.values()];
  }
}

export type Received = Layer<{ values(): Iterable<string> }>;

export class ScreenReader {
  private readonly leaves = new Parsed<Piece>();
  private readonly feed = new Parsed<Told>();

  view(common: Received, own: Received): unknown {
    return assemble(this.leaves.all([...common.leaves.values(), ...own.leaves.values()]));
  }

  items(common: Received, own: Received): FeedItem[] {
    const told = this.feed.all([...common.feed.values(), ...own.feed.values()]);
    return [...new Map(told.map((each) => [each[1].id, each])).values()]
      .sort((a, b) => a[0] - b[0] || (a[2] ?? 0) - (b[2] ?? 0))
      .slice(-feedPageSize)
      .map(([, item]) => item);
  }
}
