import type { ById } from '../engine/records.ts';
import type { Storyteller } from '../story/storyteller/storyteller.ts';
import { storyteller as cloneWars } from './clone-wars/storyteller/storyteller.ts';
import { referee as skirmish } from './skirmish/referee.ts';

/** Apart from the rest, because a storyteller knows every adventure's secrets and no browser needs it. */
export const storytellers: ById<Storyteller> = { 'clone-wars': cloneWars, skirmish };
