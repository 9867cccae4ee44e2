// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { StatedLook } from '../../../table/looks/state.ts';

const data = [
  {
    "id": "warden-brack",
    "name": "Warden Brack",
    "body": "person",
    "head": "rugged",
    "eyes": "sleepy",
    "hair": "cropped",
    "hat": "officer",
    "outfit": "long-coat",
    "holds": "lantern",
    "extras": [
      "moustache"
    ],
    "hairColour": "grey",
    "colour": "#77866a",
    "glow": "yellow"
  },
  {
    "id": "auntie-fen",
    "name": "Auntie Fen",
    "body": "stout",
    "eyes": "lashes",
    "hair": "long",
    "hat": "scarf",
    "outfit": "apron",
    "holds": "spoon",
    "skin": "tan",
    "hairColour": "#63361f",
    "colour": "#62809f"
  },
  {
    "id": "king-colander",
    "name": "King Colander",
    "body": "child",
    "size": "huge",
    "hat": "saucepan",
    "outfit": "patchwork",
    "back": "cloak",
    "holds": "spoon",
    "extras": [
      "freckles"
    ],
    "skin": "pale",
    "colour": "#c9973f"
  },
  {
    "id": "moth",
    "name": "Moth",
    "body": "child",
    "size": "small",
    "hair": "bunches",
    "outfit": "huge-coat",
    "skin": "brown",
    "hairColour": "#33211c",
    "colour": "#8b8375",
    "trim": "yellow"
  },
  {
    "id": "the-gardener",
    "name": "The Gardener",
    "body": "thin-droid",
    "size": "big",
    "head": "lens",
    "holds": "flower",
    "extras": [
      "rust"
    ],
    "colour": "#b4683c",
    "trim": "green",
    "glow": "yellow"
  }
] as const;

export const looks: readonly StatedLook[] = data;
