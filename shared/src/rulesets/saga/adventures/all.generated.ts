// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { Adventure } from '../../../table/adventure.ts';

const data = [
  {
    "id": "platform-nine",
    "title": "The Toll at Platform Nine",
    "pitch": "One fight, for three or four heroes. Pirates hold the only lift to a mining town that needs your medicine.",
    "minutes": 40,
    "crawl": "Fever has come to the cloud mines of Vesper Drift. One crate of medicine would end it, and you have that crate.\n\nBut the only lift to the town leaves from Platform Nine, and this morning Platform Nine has new owners…",
    "scenes": [
      {
        "id": "the-toll",
        "title": "Platform Nine",
        "backdrop": "hangar",
        "mood": {
          "time": "dusk",
          "weather": "storm"
        },
        "read": "Wind howls over a landing platform with no rails and no ground beneath it. A woman in a stolen admiral’s coat sits on the lift controls, eating a plum. “The toll is one crate,” says Captain Sarn. Two toughs stroll towards you. Across the gap, on top of a crane, something glints. She drops the stone over the edge, and draws.",
        "secret": "Sarn’s own crew have the fever, and she is too proud to say so. Her lookout is on the crane, where only a flyer can reach him, and shots either way count as Long. The stacked cargo gives cover to anyone who thinks of it. Tick the storm after each round. If it fills, the lift is stuck until morning, and everyone must shelter together.",
        "withoutFighting": "Perception at DC 15 shows that the toughs are sweating and shivering. Offer to share the medicine, with Persuasion at DC 15, and Sarn stands down at any point.",
        "tries": [
          {
            "say": "I dive behind the cargo.",
            "then": "Tap them and switch Cover on."
          },
          {
            "say": "I swing the crane round.",
            "then": "Use Computer at DC 15, as a standard action. The lookout is now at Short from every hero."
          },
          {
            "say": "I shut that droid down.",
            "then": "Mechanics at DC 20, from Melee. Remove the Loader."
          },
          {
            "say": "We get on both sides of her.",
            "then": "One goes into Melee. The other gets to Point Blank, and flanks."
          }
        ],
        "villains": [
          {
            "name": "Captain Sarn",
            "ends": "She gives up when she is alone. If she falls, her Force Point keeps her alive to explain."
          },
          {
            "name": "The toughs",
            "ends": "They drop their weapons when Sarn does."
          }
        ],
        "moveOn": "When the lift is free. Ask who gets the first dose, then tap The End.",
        "cues": [
          {
            "kind": "place",
            "label": "Start the fight",
            "intent": {
              "type": "start-fight",
              "band": "medium",
              "groups": [
                {
                  "foe": "captain-sarn",
                  "count": 1
                },
                {
                  "foe": "tough",
                  "count": 2,
                  "band": "point-blank"
                },
                {
                  "foe": "lookout",
                  "count": 1,
                  "band": "unreachable"
                }
              ]
            }
          },
          {
            "kind": "clock",
            "label": "The storm closes the lift",
            "intent": {
              "type": "add-clock",
              "name": "The storm closes the lift",
              "size": 6
            }
          },
          {
            "kind": "soft",
            "label": "The crane groans",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A cargo hook as big as a speeder starts to swing over the platform."
            }
          },
          {
            "kind": "hard",
            "label": "The hook swings through",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The hook sweeps across the deck, and you are in its way!",
              "damage": "2d6"
            }
          },
          {
            "kind": "hard",
            "label": "The loader wakes",
            "intent": {
              "type": "mc-move",
              "move": "reinforcements",
              "text": "Sarn whistles. What you took for a stack of crates stands up.",
              "group": {
                "foe": "loader",
                "count": 1,
                "band": "point-blank"
              }
            }
          }
        ]
      }
    ]
  }
] as const;

export const adventures: readonly Adventure[] = data;
