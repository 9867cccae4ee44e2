/** Every stated limit. docs/api.md lists them for people. */
export const limits = {
  name: 40,
  line: 500,
  passage: 4000,
  intentBytes: 32 * 1024,
  intentDepth: 8,
  intentsPerSecond: 50,
  seats: 60,
  knocks: 12,
  notes: 100,
  prepared: 100,
  /** Notes and prepared things together, as JSON. */
  preparationBytes: 512 * 1024,
  clocks: 12,
  pictures: 100,
  pictureBytes: 4 * 1024 * 1024,
  diceText: 60,
  diceNesting: 3,
  dicePerRoll: 200,
  logLineBytes: 6 * 1024 * 1024,
  logFileBytes: 1024 * 1024 * 1024,
} as const;
