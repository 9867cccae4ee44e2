// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { StatedLook } from '../../../table/looks/state.ts';

const data = [
  {
    "id": "pib-the-waiter",
    "name": "Pib the waiter",
    "body": "child",
    "size": "small",
    "head": "cub",
    "outfit": "jacket",
    "extras": [
      "bow-tie"
    ],
    "colour": "black"
  },
  {
    "id": "mumbo-the-bridge",
    "name": "Mumbo the bridge",
    "body": "lizard",
    "size": "huge",
    "head": "reptile",
    "eyes": "sleepy",
    "skin": "teal",
    "trim": "pink"
  },
  {
    "id": "granny-ombo",
    "name": "Granny Ombo",
    "body": "stout",
    "eyes": "glasses",
    "hair": "bun",
    "outfit": "apron",
    "holds": "spoon",
    "extras": [
      "wrinkles"
    ],
    "skin": "bronze",
    "hairColour": "white",
    "colour": "purple"
  },
  {
    "id": "baron-snood",
    "name": "Baron Snood",
    "body": "heavy-droid",
    "size": "big",
    "head": "human",
    "eyes": "cross",
    "hair": "cropped",
    "hat": "top-hat",
    "holds": "spoon",
    "extras": [
      "moustache"
    ],
    "skin": "pale",
    "colour": "silver",
    "trim": "purple"
  },
  {
    "id": "butler-droids",
    "name": "Butler Droids",
    "body": "thin-droid",
    "head": "lens",
    "holds": "spoon",
    "extras": [
      "bow-tie"
    ],
    "colour": "white",
    "trim": "black"
  },
  {
    "id": "the-gravy-boat",
    "name": "The Gravy Boat",
    "body": "boat",
    "size": "big",
    "colour": "white",
    "trim": "gold"
  },
  {
    "id": "chief-nuts",
    "name": "Chief Nuts",
    "body": "stout",
    "eyes": "goggles",
    "hair": "curly",
    "outfit": "overalls",
    "holds": "spanner",
    "skin": "brown",
    "colour": "orange"
  },
  {
    "id": "nibbler-droids",
    "name": "Nibbler Droids",
    "body": "crawler",
    "size": "small"
  },
  {
    "id": "vulture-droids",
    "name": "Vulture Droids",
    "body": "raider",
    "colour": "sand",
    "trim": "navy"
  },
  {
    "id": "grandfather-glow",
    "name": "Grandfather Glow",
    "body": "whale",
    "size": "huge",
    "extras": [
      "moustache"
    ],
    "skin": "gold",
    "hairColour": "white",
    "glow": "pink"
  },
  {
    "id": "the-baby-whale",
    "name": "The baby whale",
    "body": "whale",
    "size": "small",
    "skin": "pink"
  },
  {
    "id": "drill-droid",
    "name": "Drill Droid",
    "body": "crawler",
    "size": "big",
    "head": "lens",
    "extras": [
      "drill"
    ],
    "colour": "gold",
    "trim": "black"
  },
  {
    "id": "admiral-sprocket",
    "name": "Admiral Sprocket",
    "body": "saucer",
    "size": "big",
    "head": "jaws",
    "hat": "officer",
    "skin": "gold",
    "colour": "navy",
    "trim": "gold",
    "glow": "red"
  },
  {
    "id": "tooth-droids",
    "name": "Tooth Droids",
    "body": "floater",
    "head": "jaws",
    "colour": "white",
    "trim": "pink"
  },
  {
    "id": "the-flying-teapot",
    "name": "The Flying Teapot",
    "body": "teapot",
    "size": "big",
    "extras": [
      "mud"
    ]
  },
  {
    "id": "the-other-teapot",
    "name": "The Other Teapot",
    "body": "teapot",
    "size": "big",
    "extras": [
      "shine"
    ],
    "colour": "white",
    "trim": "blue"
  },
  {
    "id": "oops-3",
    "name": "Oops-3",
    "body": "roller",
    "hat": "bow",
    "extras": [
      "dents"
    ],
    "colour": "pink",
    "trim": "purple"
  },
  {
    "id": "bow-tie-droids",
    "name": "Bow-tie Droids",
    "body": "thin-droid",
    "extras": [
      "bow-tie"
    ],
    "colour": "silver"
  },
  {
    "id": "parrot-droids",
    "name": "Parrot Droids",
    "body": "floater",
    "head": "bird",
    "skin": "silver",
    "colour": "green",
    "trim": "rainbow"
  },
  {
    "id": "lost-heroes",
    "name": "Lost heroes",
    "body": "person",
    "head": "duros",
    "eyes": "sleepy",
    "outfit": "poncho",
    "back": "backpack",
    "holds": "lantern",
    "colour": "sand",
    "glow": "yellow"
  },
  {
    "id": "statue-droids",
    "name": "Statue Droids",
    "body": "heavy-droid",
    "head": "long",
    "holds": "spear",
    "colour": "gold",
    "trim": "white"
  },
  {
    "id": "darth-velvet",
    "name": "Darth Velvet",
    "body": "person",
    "eyes": "cross",
    "hair": "towering",
    "outfit": "gown",
    "back": "collar",
    "holds": "lightsaber",
    "skin": "pale",
    "hairColour": "black",
    "colour": "black",
    "trim": "purple",
    "glow": "red"
  },
  {
    "id": "cloak-droids",
    "name": "Cloak Droids",
    "body": "little-droid",
    "size": "small",
    "back": "cloak",
    "colour": "silver",
    "trim": "purple"
  },
  {
    "id": "judge-droids",
    "name": "Judge Droids",
    "body": "barrel",
    "head": "long",
    "hair": "curly",
    "holds": "shield",
    "hairColour": "white",
    "colour": "silver",
    "trim": "black"
  }
] as const;

export const looks: readonly StatedLook[] = data;
