import { writeFileSync } from 'node:fs';
import { generated, root } from './shipped.ts';

for (const [file, text] of generated()) {
  writeFileSync(new URL(file, root), text);
  console.log(`Wrote ${file}`);
}
