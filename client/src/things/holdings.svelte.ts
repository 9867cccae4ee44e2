import type { Id } from '@cantina/shared/engine/records.ts';
import { treasure } from '@cantina/shared/story/looks/things.ts';
import type { Look } from '@cantina/shared/story/looks/look.ts';
import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
import { standstill } from '@cantina/shared/table/state.ts';
import { carriersIn, thingsCarried, type Carried } from '@cantina/shared/table/things/carried.ts';
import type { Carrier } from '@cantina/shared/table/things/state.ts';
import { useTable, type TableContext } from '../table/context.svelte.ts';

/** Who has what, as this viewer sees it. */
class Holdings {
  readonly things: Carried[];
  /** Those still in the story. */
  readonly carriers: Carrier[];
  /** Why this viewer can move nothing just now. */
  readonly halted: string | undefined;

  constructor(private readonly context: TableContext) {
    const { overview } = context.screens;
    this.things = $derived(thingsCarried(overview, context.view));
    this.carriers = $derived(carriersIn(overview, context.view.game).filter(({ gone }) => !gone));
    this.halted = $derived(context.isMc ? undefined : standstill(context.view.table));
  }

  /** With nobody, what lies with the party. */
  heldBy(carrier?: Id): Carried[] {
    return this.things.filter(({ holder }) => holder === carrier);
  }

  /** A hero carries for themselves, and a commander's figures carry for the commander. */
  carryingFor(character: Id): Carrier[] {
    const { cast } = this.context;
    const self = this.carriers.filter(({ id }) => id === character);
    const seat = cast.find(({ id }) => id === character)?.seat ?? '';
    return self.length > 0 ? self : this.carriers.filter(({ seats }) => seats.includes(seat));
  }

  plays({ seats }: Carrier): boolean {
    const { isMc, live, viewer } = this.context;
    return isMc || (live !== undefined && viewer.role === 'player' && seats.includes(viewer.seat ?? ''));
  }

  lookOf(name: string): Look {
    return lookFor(this.context.view.table, treasure(name));
  }
}

export function useHoldings(): Holdings {
  return new Holdings(useTable());
}
