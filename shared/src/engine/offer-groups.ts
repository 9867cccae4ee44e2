/** What every table has. */
// prettier-ignore
type TableGroup =
  | 'vote' | 'story' | 'talk' | 'signal' | 'halt' | 'carry-on' | 'settings' | 'staging' | 'notes' | 'door' | 'prepared' | 'map' | 'things';

/** What a player does. Companion bots play only `new-hero`, `answer` and `move`. */
// prettier-ignore
type PlayerGroup =
  | 'new-hero' | 'another-hero' | 'rebuild' | 'sheet' | 'grow' | 'answer' | 'move' | 'aim' | 'check' | 'position' | 'talent' | 'ship'
  | 'hold' | 'insight' | 'barter' | 'claim' | 'highlight' | 'link' | 'deed' | 'turn' | 'roll' | 'will';

/** What an MC does. */
// prettier-ignore
type McGroup =
  | 'next' | 'miss' | 'rescue' | 'tidy' | 'pace' | 'finish' | 'call' | 'advise' | 'mc-move' | 'harm' | 'tempt' | 'reward' | 'correct' | 'overrule'
  | 'threat' | 'more-foes' | 'fleet' | 'npc' | 'hide' | 'reveal' | 'order' | 'return' | 'bands' | 'rules';

/** What a commander does. */
// prettier-ignore
type ArmyGroup =
  | 'scenario' | 'side' | 'change-side' | 'recruit' | 'dismiss' | 'ready'
  | 'fast' | 'jump' | 'stand' | 'throw' | 'flame' | 'reload' | 'rally' | 'done' | 'group-done'
  | 'advance' | 'cover' | 'errand' | 'shoot' | 'other-shot' | 'charge' | 'fight' | 'push' | 'push-object';

export type OfferGroup = TableGroup | PlayerGroup | McGroup | ArmyGroup;
