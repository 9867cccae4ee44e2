// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { StatedLook } from '../../../table/looks/state.ts';

const data = [
  {
    "id": "captain-sarn",
    "name": "Captain Sarn",
    "body": "person",
    "eyes": "watchful",
    "hair": "long",
    "hat": "pirate",
    "outfit": "uniform",
    "back": "cloak",
    "skin": "bronze",
    "hairColour": "#30242e",
    "colour": "navy"
  },
  {
    "id": "tough",
    "name": "Tough",
    "body": "stout",
    "head": "gamorrean",
    "outfit": "scrap",
    "colour": "brown"
  },
  {
    "id": "lookout",
    "name": "Lookout",
    "body": "person",
    "head": "duros",
    "hat": "hood",
    "outfit": "poncho",
    "colour": "grey",
    "trim": "grey"
  },
  {
    "id": "loader",
    "name": "Loader",
    "body": "heavy-droid",
    "size": "big",
    "head": "lens",
    "colour": "gold",
    "trim": "black"
  }
] as const;

export const looks: readonly StatedLook[] = data;
