import type { PartsLook } from '../table/looks/schema.ts';

export type Hint = Partial<PartsLook>;

/** Each line gives some words, and what any of them says about a look. */
function glossary(lines: Readonly<Record<string, Hint>>): ReadonlyMap<string, Hint> {
  return new Map(
    Object.entries(lines).flatMap(([words, hint]) => words.split(' ').map((word) => [word, hint])),
  );
}

const body = 'person';
const aged: Hint = { body, hairColour: 'white' };

/** What a thing is. Only one of these counts: the last in its name. */
// prettier-ignore
export const kinds = glossary({
  'dragon drake wyvern': { body: 'dragon' },
  'lizard crocodile croc alligator gecko': { body: 'lizard', head: 'reptile' },
  'dinosaur dino': { body: 'lizard', head: 'reptile', size: 'big' },
  'snake serpent worm eel': { body: 'serpent', head: 'reptile' },
  'dog puppy pup hound': { body: 'beast' },
  'wolf wolves': { body: 'beast', head: 'bothan', skin: 'silver' },
  fox: { body: 'beast', head: 'bothan', skin: 'orange' },
  'cat kitten kitty': { body: 'beast', head: 'cat', size: 'small' },
  tiger: { body: 'beast', head: 'cat', extras: ['stripes'] },
  lion: { body: 'beast', head: 'shaggy', skin: 'gold' },
  bear: { body: 'beast', head: 'cub', size: 'big' },
  'rabbit bunny': { body: 'beast', head: 'rabbit', size: 'small' },
  'mouse mice rat hamster': { body: 'beast', head: 'mouse', size: 'tiny' },
  'horse pony': { body: 'beast', head: 'horse', size: 'big' },
  unicorn: { body: 'beast', head: 'horse', size: 'big', skin: 'white', trim: 'rainbow', extras: ['horn'] },
  'pig boar': { body: 'beast', head: 'gamorrean', skin: 'pink' },
  'frog toad': { body: 'blob', head: 'frog', skin: 'green', size: 'small' },
  'beast bantha': { body: 'beast', head: 'monster', size: 'big' },
  'monster rancor ogre troll golem': { body: 'giant', head: 'monster', outfit: 'fur' },
  'yeti wampa ape gorilla': { body: 'giant', head: 'shaggy', outfit: 'fur', skin: 'silver' },
  'bird parrot vulture eagle hawk owl porg': { body: 'bird' },
  'penguin crow': { body: 'bird', skin: 'grey', trim: 'black' },
  'duck chicken': { body: 'bird', skin: 'yellow', trim: 'orange' },
  'bat mynock': { body: 'fluff', skin: 'purple', trim: 'navy', back: 'bat-wings', extras: ['fangs'] },
  'spider bug beetle ant crab insect': { body: 'bug' },
  'fluff fluffball furball puff': { body: 'fluff' },
  'blob blobby slime jelly goo': { body: 'blob' },
  'snail slug': { body: 'snail' },
  hutt: { body: 'blob', head: 'frog', skin: 'sand', size: 'big' },
  'octopus squid kraken jellyfish tentacle': { body: 'octopus' },
  whale: { body: 'whale', size: 'big' },
  'fish dolphin': { body: 'whale', size: 'small' },
  shark: { body: 'whale', skin: 'silver', eyes: 'cross', extras: ['fangs'] },
  'ghost spirit phantom': { body: 'ghost' },
  'tree plant vine': { body: 'tree' },
  'cloud storm sandstorm': { body: 'cloud' },
  'fairy pixie': { body, head: 'elf', skin: 'pale', hair: 'long', outfit: 'gown', back: 'wings', holds: 'wand', size: 'tiny' },
  'elf goblin gremlin': { body: 'child', head: 'elf' },
  'alien martian': { body, head: 'stalks' },
  wookiee: { body, head: 'wookiee', outfit: 'fur', size: 'big', extras: ['bandolier'] },
  'ewok teddy': { body: 'child', head: 'cub', outfit: 'fur' },
  jawa: { body: 'child', head: 'shadow', skin: 'brown', colour: 'brown', outfit: 'robe' },
  calamari: { body, head: 'mon-calamari' },
  kel: { body, head: 'kel-dor' },
  'fighter starfighter jet xwing': { body: 'fighter' },
  'ship starship spaceship freighter shuttle transport gunship': { body: 'freighter' },
  'cruiser destroyer warship battleship frigate station': { body: 'cruiser' },
  'saucer ufo': { body: 'saucer' },
  'rocket missile': { body: 'rocket' },
  'speeder swoop bike car skiff': { body: 'speeder' },
  'boat barge yacht': { body: 'boat' },
  'teapot kettle': { body: 'teapot' },
  'tank turret cannon': { body: 'tank' },
  walker: { body: 'walker' },
  'chest treasure crate box': { body: 'chest' },
  'crystal gem jewel holocron': { body: 'crystal' },
  'door gate wall': { body: 'door' },
});

/** Which droid it is, once it is known to be one. */
// prettier-ignore
export const models = glossary({
  'battle b1': { body: 'thin-droid', colour: 'sand', holds: 'blaster' },
  'super war heavy b2': { body: 'heavy-droid' },
  protocol: { body: 'thin-droid', head: 'screen', colour: 'gold' },
  'astromech repair': { body: 'barrel' },
  'probe drone spy vulture bird': { body: 'floater' },
  'spider crab bug': { body: 'crawler' },
  'droideka destroyer': { body: 'crawler', head: 'dome', colour: 'bronze', glow: 'red', size: 'big' },
});

/** How it is dressed, and how old or large. All of these count. */
// prettier-ignore
export const traits = glossary({
  'granny grandma grandmother gran nana nan': { ...aged, body: 'stout', hair: 'bun', eyes: 'glasses', outfit: 'apron', holds: 'stick', extras: ['wrinkles'] },
  'grandpa grandad granddad grandfather': { ...aged, hair: 'bald', eyes: 'glasses', holds: 'stick', extras: ['beard'] },
  'old elder ancient': { eyes: 'glasses', hairColour: 'white', extras: ['wrinkles'] },
  'woman lady miss mrs ms madam aunt auntie mum mom mother sister': { body, hair: 'long', eyes: 'lashes' },
  'man mr sir uncle dad father brother': { body, hair: 'swept' },
  girl: { body: 'child', hair: 'bunches' },
  boy: { body: 'child', hair: 'swept' },
  'kid child children youngling': { body: 'child' },
  'king emperor': { body, hair: 'swept', hat: 'crown', outfit: 'uniform', back: 'cloak', extras: ['beard'] },
  prince: { body, hair: 'swept', hat: 'crown', outfit: 'uniform' },
  'queen empress': { body, hair: 'long', eyes: 'lashes', hat: 'crown', outfit: 'gown', back: 'collar' },
  princess: { body, hair: 'long', eyes: 'lashes', hat: 'tiara', outfit: 'gown' },
  'countess duchess baroness': { body, hair: 'towering', eyes: 'lashes', outfit: 'gown', back: 'collar' },
  'count duke baron lord mayor': { body, hair: 'cropped', hat: 'top-hat', outfit: 'uniform', back: 'cloak', extras: ['moustache'] },
  'senator noble': { body, outfit: 'robe', back: 'collar', extras: ['medal'] },
  'admiral general captain commander officer warden': { hat: 'officer', outfit: 'uniform' },
  'guard soldier rebel sergeant': { hat: 'tin-hat', outfit: 'jacket', holds: 'blaster' },
  'trooper stormtrooper clone': { body, head: 'human', hat: 'helmet', outfit: 'armour', colour: 'white', holds: 'blaster' },
  'hunter mandalorian': { body, hat: 'helmet', outfit: 'armour', back: 'jetpack', holds: 'blaster' },
  knight: { body, hat: 'helmet', outfit: 'armour', colour: 'silver', holds: 'sword' },
  'jedi padawan': { body, outfit: 'robe', colour: 'sand', holds: 'lightsaber' },
  'sith darth adept inquisitor': { body, eyes: 'cross', hat: 'hood', outfit: 'robe', back: 'cloak', holds: 'lightsaber', colour: 'black', trim: '#6b2440', glow: 'red' },
  wizard: { ...aged, hair: 'long', hat: 'wizard', outfit: 'robe', holds: 'staff', extras: ['beard'] },
  witch: { body, hair: 'long', hat: 'wizard', outfit: 'gown', holds: 'wand', trim: 'purple' },
  pirate: { body, eyes: 'patch', hat: 'pirate', outfit: 'long-coat', holds: 'sword' },
  'bandit thief thieves raider robber thug rogue': { body, eyes: 'cross', hat: 'wide', outfit: 'jacket', extras: ['mask'] },
  'smuggler scoundrel': { body, outfit: 'jacket', holds: 'pistols' },
  pilot: { hat: 'visor', outfit: 'flight-suit' },
  'mechanic engineer inventor': { body, eyes: 'goggles', outfit: 'overalls', holds: 'spanner' },
  'cook chef baker': { body, hat: 'chef', outfit: 'apron', holds: 'spoon' },
  'waiter butler': { outfit: 'jacket', colour: 'black', extras: ['bow-tie'] },
  'doctor dr professor scientist': { body, eyes: 'glasses', outfit: 'long-coat', colour: 'white' },
  'farmer gardener': { body, hat: 'wide', outfit: 'overalls', holds: 'flower' },
  'trader merchant pedlar scout': { outfit: 'poncho', back: 'backpack' },
  'furry fuzzy fluffy hairy': { body, head: 'cub' },
  'cloak cloaked cape caped': { back: 'cloak' },
  'evil angry grumpy mean wicked villain': { eyes: 'cross' },
  sleepy: { eyes: 'sleepy' },
  'rusty muddy': { extras: ['rust'] },
  'tiny teeny mini': { size: 'tiny' },
  'little small baby': { size: 'small' },
  'big large tall': { size: 'big' },
  'giant huge enormous mega': { size: 'huge' },
});

/** Words for colours, besides the palette's own names. */
export const shades: ReadonlyMap<string, string> = new Map(
  Object.entries({
    golden: 'gold',
    gray: 'grey',
    dark: 'black',
    fire: 'red',
    lava: 'red',
    ice: 'white',
    snow: 'white',
  }),
);
