import { SvelteMap } from 'svelte/reactivity';
import type { Id } from '@cantina/shared/engine/records.ts';
import type { Invitation } from '@cantina/shared/protocol/messages.ts';

/** By table. The desk and the dialog can both show one, and must agree when it is replaced. */
export const invitations = new SvelteMap<Id, Invitation>();
