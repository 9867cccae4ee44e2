// The words that looks are made of. They are stored in logs and packs, so a list only ever grows.

export const sizes = ['tiny', 'small', 'medium', 'big', 'huge'] as const;
export const times = ['dawn', 'day', 'dusk', 'night'] as const;
export const weathers = ['rain', 'storm', 'snow', 'fog', 'sand', 'embers', 'sparkles'] as const;

// prettier-ignore
export const palette = {
  red: '#ee4b4b', orange: '#ff9440', yellow: '#ffd95e', gold: '#ffb51f', green: '#52c878', teal: '#3fb8a5',
  blue: '#4d9bff', navy: '#34498f', purple: '#9d68e0', pink: '#ff8fc0', white: '#f2f4fb', silver: '#b9c3da',
  grey: '#7d869e', black: '#46425f', cream: '#f3e3c0', sand: '#dcc08a', pale: '#f6d9bf', tan: '#e3a679',
  bronze: '#b9794c', brown: '#84553a', rainbow: 'rainbow',
} as const;

export const people = ['person', 'child', 'stout', 'giant'] as const;

// prettier-ignore
export const creatures = [
  'dragon', 'beast', 'lizard', 'bird', 'serpent', 'bug', 'fluff', 'blob', 'snail', 'octopus', 'whale',
  'fish', 'dinosaur', 'turtle', 'penguin', 'bee', 'butterfly', 'snowman', 'ghost', 'tree', 'cloud',
] as const;

// prettier-ignore
export const droids = [
  'thin-droid', 'heavy-droid', 'little-droid', 'roller', 'barrel', 'floater', 'crawler', 'walker', 'tank',
] as const;

// prettier-ignore
export const ships = [
  'fighter', 'raider', 'freighter', 'cruiser', 'saucer', 'rocket', 'speeder', 'boat', 'teapot',
] as const;

// prettier-ignore
export const things = [
  'chest', 'crystal', 'key', 'map', 'book', 'potion', 'gadget', 'cake', 'pot', 'coins', 'egg', 'ring', 'cup',
  'medal', 'orb', 'plant', 'house', 'heart', 'parcel', 'tool', 'headwear', 'door',
] as const;

export const bodies = [...people, ...creatures, ...droids, ...ships, ...things] as const;

// prettier-ignore
export const humanHeads = [
  'human', 'young', 'rugged', 'elf',
] as const;

// prettier-ignore
export const alienHeads = [
  'twilek', 'rodian', 'mon-calamari', 'kel-dor', 'cerean', 'zabrak', 'duros', 'bothan', 'wookiee', 'shaggy',
  'gamorrean', 'ithorian', 'quarren', 'sullustan', 'trandoshan', 'stalks', 'shadow', 'skull',
] as const;

// prettier-ignore
export const animalHeads = [
  'dragon', 'reptile', 'cub', 'cat', 'dog', 'rabbit', 'mouse', 'horse', 'bird', 'frog', 'fox', 'lion',
  'elephant', 'monkey', 'pig', 'cow', 'sheep', 'owl', 'monster', 'face',
] as const;

export const droidHeads = ['screen', 'long', 'dome', 'lens', 'jaws'] as const;

export const heads = [...humanHeads, ...alienHeads, ...animalHeads, ...droidHeads] as const;

// prettier-ignore
export const eyes = [
  'round', 'bright', 'lashes', 'watchful', 'sleepy', 'cross', 'glasses', 'goggles', 'patch', 'glowing',
  'one', 'three',
] as const;

// prettier-ignore
export const hairs = [
  'swept', 'flat', 'cropped', 'fringe', 'long', 'bun', 'bunches', 'braided', 'curly', 'tangled', 'towering',
  'ponytail', 'bob', 'crest', 'bald',
] as const;

// prettier-ignore
export const hats = [
  'crown', 'tiara', 'top-hat', 'wizard', 'pirate', 'wide', 'cap', 'officer', 'chef', 'scarf', 'bow', 'hood',
  'shroud', 'helmet', 'tin-hat', 'visor', 'horned', 'saucepan', 'bubble', 'party', 'garland', 'ninja',
] as const;

// prettier-ignore
export const outfits = [
  'tunic', 'robe', 'gown', 'uniform', 'armour', 'overalls', 'apron', 'jacket', 'flight-suit', 'huge-coat',
  'long-coat', 'patchwork', 'poncho', 'blanket', 'scrap', 'fur', 'mermaid', 'bones',
] as const;

// prettier-ignore
export const backs = [
  'cloak', 'collar', 'wings', 'feathers', 'bat-wings', 'tail', 'jetpack', 'backpack',
] as const;

// prettier-ignore
export const holdables = [
  'lightsaber', 'blaster', 'pistols', 'heavy-blaster', 'sword', 'spear', 'axe', 'staff', 'wand', 'stick',
  'spanner', 'spoon', 'lantern', 'flower', 'shield', 'bow', 'balloon',
] as const;

// prettier-ignore
export const extras = [
  'beard', 'goatee', 'moustache', 'wrinkles', 'freckles', 'scar', 'mask', 'fangs', 'horn', 'drill',
  'headset', 'braid', 'bow-tie', 'medal', 'badge', 'bandolier', 'pauldrons', 'bracelet', 'spots', 'stripes',
  'shine', 'dents', 'mud', 'rust', 'patches', 'red-nose', 'antennae', 'antlers', 'muffler',
] as const;
