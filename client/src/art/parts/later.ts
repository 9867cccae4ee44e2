import { creatures } from './creatures.ts';
import { ships } from './ships.ts';
import { things } from './things.ts';

export { animals as heads } from './animals.ts';

export const bodies = { ...creatures, ...ships, ...things };
