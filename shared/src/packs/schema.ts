import { z } from 'zod';
import type { Ruleset } from '../table/ruleset.ts';
import { fileSchema, kindsOf } from './check.ts';
import { hintOf, word } from './vocabulary.ts';

/**
 * The JSON Schema of a pack, for editors. It knows the tidy spellings only: an id or a name as printed.
 * The reader takes more, and checks more.
 */
export function packSchema(games: readonly Ruleset[]): object {
  const files = games.map((rules) =>
    fileSchema(
      kindsOf(rules),
      word([rules.id], () => rules.name),
    ).meta({ title: `A pack for ${rules.name}` }),
  );
  return z.toJSONSchema(z.union(files).meta({ title: 'Cantina content pack' }), {
    io: 'input',
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      const { names, refersTo, madeFromName } = hintOf(zodSchema);
      if (names) jsonSchema.enum = [...new Set([...Object.values(names), ...Object.keys(names)])];
      if (refersTo || madeFromName) delete jsonSchema.pattern;
      if (jsonSchema.required) jsonSchema.required = jsonSchema.required.filter((key) => key !== 'id');
    },
  });
}
