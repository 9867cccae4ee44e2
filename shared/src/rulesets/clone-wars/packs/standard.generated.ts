// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { Pack } from '../../../table/packs.ts';

const data = [
  {
    "id": "the-senator",
    "name": "The Senator",
    "by": "Cantina",
    "about": "Cantina’s addition. The game’s author planned a Senator and never wrote one, so this one is ours.",
    "content": {
      "playbooks": [
        {
          "id": "senator",
          "name": "Senator",
          "blurb": "A voice for a whole planet, who wins with words. (Cantina’s addition.)",
          "nature": "other",
          "scores": {
            "agility": 2,
            "charisma": 2,
            "fighting": -1,
            "technical": 1
          },
          "fixedMoves": [],
          "moves": [
            "diplomatic-immunity",
            "rousing-speech",
            "aggressive-negotiations",
            "honour-guard",
            "friends-in-high-places"
          ],
          "picks": 2,
          "looks": [
            {
              "row": "Species",
              "options": [
                "Human",
                "Mon Calamari",
                "Rodian",
                "Twi’lek"
              ]
            },
            {
              "row": "Clothes",
              "options": [
                "Grand robes",
                "Travelling cloak",
                "Flight suit"
              ]
            },
            {
              "row": "Something special",
              "options": [
                "Towering hair",
                "Jewelled headdress",
                "Chain of office",
                "Tiny hidden blaster"
              ]
            }
          ],
          "bonds": [
            {
              "text": "I would trust ___ with the fate of my planet."
            },
            {
              "text": "___ always tells me the truth, even when I do not like it."
            },
            {
              "text": "___ and I can never agree.",
              "needsReason": true
            }
          ],
          "farewell": {
            "name": "Recalled to the Senate",
            "text": "Your Senator is needed back home. You make a new hero."
          },
          "readyHero": "Ila Maru"
        }
      ],
      "moves": [
        {
          "id": "diplomatic-immunity",
          "name": "Diplomatic Immunity",
          "text": "Roll Charisma to Pull a Stunt, unless you are piloting. Nobody dares to stop a Senator.",
          "icon": "peace",
          "effects": [
            {
              "kind": "may-roll",
              "ability": "charisma",
              "for": "stunt",
              "notPiloting": true
            }
          ],
          "playbooks": []
        },
        {
          "id": "aggressive-negotiations",
          "name": "Aggressive Negotiations",
          "text": "Once a battle, roll Charisma to Fight the Clankers.",
          "icon": "heavy",
          "effects": [
            {
              "kind": "may-roll",
              "ability": "charisma",
              "for": "fight",
              "once": "battle"
            }
          ],
          "playbooks": []
        },
        {
          "id": "honour-guard",
          "name": "Honour Guard",
          "text": "You start each adventure with one die of troopers.",
          "icon": "troopers",
          "effects": [
            {
              "kind": "escort",
              "dice": 1
            }
          ],
          "playbooks": []
        },
        {
          "id": "friends-in-high-places",
          "name": "Friends in High Places",
          "text": "Once an adventure, you may skip the Cost when you Negotiate.",
          "icon": "commander",
          "effects": [
            {
              "kind": "waive-cost",
              "for": "negotiate"
            }
          ],
          "playbooks": []
        },
        {
          "id": "rousing-speech",
          "name": "Rousing Speech",
          "text": "When you Negotiate, your result can be that every other hero gets +1 on their next roll.",
          "icon": "negotiate",
          "effects": [
            {
              "kind": "inspire",
              "for": "negotiate"
            }
          ],
          "playbooks": []
        }
      ]
    }
  }
] as const;

export const standard: readonly Pack[] = data;
