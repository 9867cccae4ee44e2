/** Every stated limit. docs/api.md lists them for people. */
export const limits = {
  name: 40,
  line: 500,
  passage: 4000,
  intentBytes: 32 * 1024,
  intentDepth: 8,
  intentsPerSecond: 50,
  gestureBytes: 256,
  gesturesPerSecond: 30,
  seats: 60,
  knocks: 12,
  notes: 100,
  prepared: 100,
  /** Notes and prepared things together, as JSON. */
  preparationBytes: 512 * 1024,
  /** The MC's own. */
  adventures: 200,
  /** In one adventure, and cues and ways on in one scene. */
  scenes: 40,
  cues: 30,
  ways: 4,
  /** In one scene, and things to try in one step. */
  steps: 8,
  stepTries: 6,
  /** What the storyteller puts to the table at once, and the longest list in its plot. */
  askOptions: 24,
  plotList: 600,
  companions: 5,
  /** Of one seat, that it can make links for. */
  devices: 30,
  /** A data folder's database, unless `--disk-limit` says otherwise. */
  diskMegabytes: 5000,
  /** One of the MC's own adventures, and all of them, as JSON. */
  adventureBytes: 128 * 1024,
  tableAdventureBytes: 2 * 1024 * 1024,
  /** Deleted scenes and adventures that can be brought back. */
  deleted: 30,
  deletedBytes: 512 * 1024,
  /** What one adventure takes along in its file. */
  adventureCards: 300,
  adventureFileBytes: 32 * 1024 * 1024,
  clocks: 12,
  together: 120,
  /** Those that the MC has written on. The book fills itself without limit. */
  cards: 3000,
  /** The MC's words and the players' lines together, as JSON. */
  bookBytes: 2 * 1024 * 1024,
  /** Caught by one seat in one session. */
  moments: 40,
  /** In one chapter: those that the MC has changed or added, and those in an order. */
  panels: 400,
  /** Changes to the words that one panel quotes. */
  rewordings: 30,
  previously: 8,
  /** Every moment, favourite and edit of a campaign, as JSON. */
  momentBytes: 1024 * 1024,
  looks: 300,
  pictures: 100,
  pictureBytes: 4 * 1024 * 1024,
  /** A picture from anyone but the MC. The browser shrinks every photo to this. */
  drawingBytes: 2 * 1024 * 1024,
  /** Pictures that wait for the MC, from one seat and in all. */
  handedIn: 3,
  tableHandedIn: 20,
  drawingsPerMinute: 6,
  /** What the story keeps: all that lies with the party, and what is carried in a game that has no items of its own. */
  things: 300,
  thingsCarried: 20,
  money: 1_000_000,
  /** The characters in all of one seat's hero notes. */
  seatNotes: 20_000,
  sheetStrokes: 300,
  sheetFaces: 30,
  strokePoints: 100,
  /** In one gesture. */
  inkPoints: 20,
  packs: 20,
  /** One pack: as a file, with its aliases expanded, and as the log holds it. */
  packBytes: 256 * 1024,
  packValues: 20_000,
  packDepth: 12,
  /** Things of one kind in a pack. */
  packItems: 100,
  packProblems: 100,
  /** Replaced and removed packs that can be brought back: of one pack, and in all. */
  packVersions: 10,
  earlierPacks: 40,
  /** All of a table's packs together, as JSON. */
  tablePackBytes: 768 * 1024,
  /** The copies that all of a table's heroes keep of what they took from packs, as JSON. */
  packCopyBytes: 512 * 1024,
  diceText: 60,
  diceNesting: 3,
  dicePerRoll: 200,
  entryDepth: 16,
  entryValues: 100_000,
  logLineBytes: 6 * 1024 * 1024,
  logFileBytes: 1024 * 1024 * 1024,
} as const;
