interface Union {
  readonly options: readonly { readonly shape: { readonly type: { readonly value: string } } }[];
}

function typesOf({ options }: Union): string[] {
  return options.map(({ shape }) => shape.type.value);
}

/** The part of a `Ruleset` that follows from its two zod unions. */
export function unions<Intents extends Union, Events extends Union>(
  intents: Intents,
  events: Events,
): { intents: Intents; events: Events; intentTypes: string[]; eventTypes: string[] } {
  return { intents, events, intentTypes: typesOf(intents), eventTypes: typesOf(events) };
}
