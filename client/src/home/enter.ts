import type { NewTable } from '@cantina/shared/protocol/messages.ts';
import { holdKey } from '../connection/keyring.ts';
import { routes } from '../routes.ts';

export async function enter({ table, key }: Pick<NewTable, 'table' | 'key'>): Promise<void> {
  const { seat } = await holdKey(table, key);
  location.assign(routes.table(table, seat));
}
