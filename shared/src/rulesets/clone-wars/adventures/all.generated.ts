// Made from shared/packs by `npm run packs`. Edit the YAML, not this file.
import type { Adventure } from '../../../table/adventure.ts';

const data = [
  {
    "id": "secret-recipe",
    "title": "The Secret Recipe",
    "pitch": "A rescue. The droids have kidnapped the fleet’s cook by mistake. Best for your very first game.",
    "minutes": 45,
    "crawl": "Disaster! Granny Ombo, the best cook in the Republic fleet, has been snatched by droids.\n\nTheir spies heard that she has a secret recipe “strong enough to flatten an army”. They think it is a weapon. It is a dumpling.\n\nNow ten thousand clones are going without their dinner, and only a few brave heroes can bring her home…",
    "scenes": [
      {
        "id": "wobbly-moon",
        "title": "The Wobbly Moon",
        "backdrop": "cantina",
        "read": "A trail of flour leads you into the Wobbly Moon, the stickiest café in the galaxy. The band stops playing. Six Battle Droids are poking the tables, looking for someone. Under the nearest table, a small furry waiter is trembling so hard that the spoons rattle. He is holding Granny Ombo’s hat. What do you do?",
        "secret": "The waiter, Pib, saw everything: Baron Snood took Granny to his factory beyond the jungle. Pib tells as soon as he feels safe, whatever the dice say. Play him with a squeak. The droids have forgotten what he looks like.",
        "withoutFighting": "The droids believe almost anything. Send them the wrong way, or smuggle Pib out inside the big drum.",
        "tries": [
          {
            "say": "I blast the droids!",
            "then": "Fight the Clankers. Bits of droid land in the soup."
          },
          {
            "say": "He went that way!",
            "then": "Negotiate. They thank you and march into a cupboard."
          },
          {
            "say": "I tell the waiter not to be scared.",
            "then": "No roll. Kindness just works. Pib hugs your leg."
          }
        ],
        "villains": [
          {
            "name": "Battle Droids",
            "ends": "They run when only two are left, arguing about whose fault it was."
          }
        ],
        "moveOn": "When Pib has told them about the factory, or after 8 minutes. He comes along, to give the hat back.",
        "cues": [
          {
            "kind": "place",
            "label": "6 Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Battle Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 6,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "Pib the waiter",
            "intent": {
              "type": "add-threat",
              "name": "Pib the waiter",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The tablecloth lifts",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A droid bends down and starts to lift Pib’s tablecloth."
            }
          },
          {
            "kind": "soft",
            "label": "The pudding trolley",
            "intent": {
              "type": "mc-move",
              "move": "opportunity",
              "hard": false,
              "text": "A huge trolley of jelly is parked at the top of the ramp. Its brake looks loose."
            }
          },
          {
            "kind": "hard",
            "label": "Lost in the custard",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "Your weapon flies across the room and sinks into a vat of custard. Glop."
            }
          },
          {
            "kind": "hard",
            "label": "The band are droids",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Battle Droids",
                "rank": "minion",
                "nature": "droid",
                "count": 4,
                "flying": false
              },
              "text": "The band pull off their wigs. They were droids all along!"
            }
          },
          {
            "kind": "temptation",
            "label": "Frighten him",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Being kind takes so long. Growl at the little waiter, and he will tell you everything.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "snoring-bridge",
        "title": "The Snoring Bridge",
        "backdrop": "jungle",
        "mood": {
          "time": "day",
          "weather": "fog"
        },
        "read": "The jungle drips and squawks. Ahead is a deep, misty canyon, and on the far side you can see the Baron’s chimneys. There is just one way across: a long, green, mossy bridge. The bridge goes up. The bridge goes down. The bridge is snoring! Behind you, metal feet are squelching closer. How will you get across?",
        "secret": "The bridge is Mumbo, a gentle giant lizard who dozed off with her chin on one cliff and her tail on the other. A droid aerial is stuck between her toes. Pull it out and she is a friend for life. Anyone who falls lands in springy moss.",
        "withoutFighting": "Tiptoe over, swing on the vines, or wake Mumbo politely. Once she likes you, she flicks the droids away with her tail.",
        "tries": [
          {
            "say": "I swing across on a vine!",
            "then": "Pull a Stunt. Ask to hear their jungle yell."
          },
          {
            "say": "Is the bridge all right?",
            "then": "Read a Person. Her foot hurts. Point out the aerial."
          },
          {
            "say": "I pull the thing out of her toe.",
            "then": "No roll. She sighs happily and licks you from boots to hair."
          }
        ],
        "villains": [
          {
            "name": "Super Battle Droids",
            "ends": "They are scared of heights, and give up once everyone is across."
          }
        ],
        "moveOn": "When everyone is across, or after 8 minutes. Mumbo fishes out anyone who fell.",
        "stays": [
          "Mumbo the bridge"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Mumbo the bridge",
            "intent": {
              "type": "add-threat",
              "name": "Mumbo the bridge",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "3 Super Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Super Battle Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 3,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "A tickly nose",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The bridge’s nose twitches. “Aah… aaah…”"
            }
          },
          {
            "kind": "soft",
            "label": "Rolling over",
            "intent": {
              "type": "mc-move",
              "move": "put-in-a-spot",
              "hard": false,
              "text": "The bridge mumbles in her sleep, and slowly begins to roll over."
            }
          },
          {
            "kind": "hard",
            "label": "The sneeze",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "“CHOO!” You sail through the air and land in a treetop, far from your friends."
            }
          },
          {
            "kind": "hard",
            "label": "Prickly landing",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "You slip, and sit down hard on the prickliest plant in the jungle."
            }
          },
          {
            "kind": "temptation",
            "label": "Make her obey",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "She is only a beast. Squeeze her sore foot, and she will do whatever you say.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Catch your breath (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "dumpling-factory",
        "title": "The Dumpling Factory",
        "backdrop": "factory",
        "mood": {
          "weather": "embers"
        },
        "read": "The factory should be making tanks. Instead, dumplings as big as sofas rumble along the belts, while droids poke them and wait for the bang. High above, a cage swings from a crane. “Coo-ee!” calls Granny Ombo. “Did you wipe your feet?” Then the crane starts moving her towards the Baron’s ship. What do you do?",
        "secret": "Granny has put in a hundred times too much yeast, on purpose: the dough is still rising. The crane’s password is “password”. Fill one step of the countdown on each miss. If it fills, she is carried to the hangar and they can free her there.",
        "withoutFighting": "Ride the belt inside a dumpling, stop the crane from its computer, or pretend to be the kitchen inspectors.",
        "tries": [
          {
            "say": "I stop the crane!",
            "then": "Fix Something. The cage comes down with a ding."
          },
          {
            "say": "I bounce off a dumpling!",
            "then": "Pull a Stunt. Boing, right up to the cage."
          },
          {
            "say": "I taste one.",
            "then": "No roll. It is the best thing you have ever eaten. Ask what it tastes of."
          }
        ],
        "villains": [
          {
            "name": "Battle Droids",
            "ends": "They put their hands up if Granny is free and gives them a look."
          },
          {
            "name": "Droideka",
            "ends": "One good hit stops it. So does rolling into the dough."
          }
        ],
        "moveOn": "When Granny is free or the countdown fills, or after 12 minutes. Granny comes along.",
        "stays": [
          "The cage reaches the hangar"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Granny Ombo",
            "intent": {
              "type": "add-threat",
              "name": "Granny Ombo",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "12 Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Battle Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 12,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The cage reaches the hangar",
            "intent": {
              "type": "add-clock",
              "name": "The cage reaches the hangar",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "The dough is rising",
            "intent": {
              "type": "mc-move",
              "move": "trouble-far-off",
              "hard": false,
              "text": "At the back of the factory, a giant pot groans. Its lid is lifting."
            }
          },
          {
            "kind": "soft",
            "label": "Something rolls",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "hard": false,
              "text": "One of those dumplings is made of metal, and it is rolling your way."
            }
          },
          {
            "kind": "hard",
            "label": "Not a dumpling",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Droideka",
                "rank": "moderate",
                "nature": "droid",
                "count": 1,
                "flying": false
              },
              "text": "The metal dumpling unfolds. It is a Droideka, covered in flour!"
            }
          },
          {
            "kind": "hard",
            "label": "Wrapped in pastry",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "heroes": [
                "$hero"
              ],
              "text": "A robot arm scoops you up, wraps you in pastry and pops you on a shelf."
            }
          },
          {
            "kind": "temptation",
            "label": "Smash it all",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "They put a granny in a cage. Get angry. Get really angry, and tear this place apart.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Granny’s soup (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "baron-snood",
        "title": "Dinner with the Baron",
        "backdrop": "hangar",
        "mood": {
          "time": "dusk"
        },
        "read": "A wave of dough bursts through the doors behind you and oozes across the hangar. There is one ship left. In front of it stands Baron Snood, in a stomping metal suit with a very tall hat. “Nobody leaves until I have the secret ingredient!” he shouts. His tummy gives an enormous rumble. What do you do?",
        "secret": "The secret ingredient is someone to share it with. The Baron has eaten alone for twenty years. Fill the countdown on each miss: when it is full, the dough squeezes everyone safely out through the roof, ship and all. End at the fleet’s great dinner, and ask each hero what they order.",
        "withoutFighting": "Invite him to dinner: nobody ever has. Or unplug his suit, or slip aboard between its legs.",
        "tries": [
          {
            "say": "I chop the legs off his suit!",
            "then": "Fight the Clankers. He is a major threat, so each hit gives him a condition."
          },
          {
            "say": "Do you want to eat with us?",
            "then": "Negotiate. His lip wobbles. “Is there pudding?”"
          },
          {
            "say": "I fly us out of here!",
            "then": "Pull a Stunt. The ship pops out of the dough like a cork."
          }
        ],
        "villains": [
          {
            "name": "Baron Snood",
            "ends": "With two conditions, his suit falls apart and he flees in his hat, which is an escape pod. He gives up at once if he agrees to dinner."
          }
        ],
        "moveOn": "When Granny is aboard and the Baron has fled or made friends. Tell the dinner, where she gives them her recipe book. Then tap The End.",
        "cues": [
          {
            "kind": "place",
            "label": "Granny Ombo",
            "intent": {
              "type": "add-threat",
              "name": "Granny Ombo",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "Baron Snood",
            "intent": {
              "type": "add-threat",
              "name": "Baron Snood",
              "rank": "major",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "The Gravy Boat",
            "intent": {
              "type": "add-ship",
              "name": "The Gravy Boat",
              "crew": []
            }
          },
          {
            "kind": "later",
            "label": "Everyone boards the Gravy Boat",
            "intent": {
              "type": "add-ship",
              "name": "The Gravy Boat",
              "crew": "all"
            }
          },
          {
            "kind": "clock",
            "label": "The dough fills the hangar",
            "intent": {
              "type": "add-clock",
              "name": "The dough fills the hangar",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "A giant foot",
            "intent": {
              "type": "mc-move",
              "move": "put-in-a-spot",
              "hard": false,
              "text": "The Baron lifts one huge metal foot. Its shadow falls over you."
            }
          },
          {
            "kind": "soft",
            "label": "A table for one",
            "intent": {
              "type": "mc-move",
              "move": "opportunity",
              "hard": false,
              "text": "Inside his suit you spot a tiny table, with one plate and one spoon. He looks lonely."
            }
          },
          {
            "kind": "hard",
            "label": "The giant whisk",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A giant whisk pops out of the suit and spins you into the wall!"
            }
          },
          {
            "kind": "hard",
            "label": "Gummed up",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "Splat! Sticky dough gums up your weapons."
            }
          },
          {
            "kind": "hard",
            "label": "The Baron’s butlers",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Butler Droids",
                "rank": "minion",
                "nature": "droid",
                "count": 8,
                "flying": false
              },
              "text": "The Baron rings a bell. In march his butlers, armed with trays!"
            }
          },
          {
            "kind": "temptation",
            "label": "Leave him stuck",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "He started all this. Push him into the dough and leave him there. He deserves it.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "treasure",
            "label": "Granny’s recipe book",
            "intent": {
              "type": "give-thing",
              "name": "Granny’s recipe book"
            }
          },
          {
            "kind": "ending",
            "label": "The End (finish the adventure)",
            "intent": {
              "type": "end-adventure"
            }
          }
        ]
      }
    ]
  },
  {
    "id": "lantern-whales",
    "title": "The Lantern Whales",
    "pitch": "A space battle. Fly the worst ship in the fleet against the biggest, to save a herd of glowing whales.",
    "minutes": 45,
    "crawl": "Once every hundred years, the lantern whales swim across the dark, lighting the way home for lost ships.\n\nBut this time Admiral Sprocket is waiting. His monstrous warship, the GULPER, will swallow the whole herd and use them as batteries.\n\nThe Republic fleet is far away. Only one ship is close enough to help, and bits keep falling off it…",
    "scenes": [
      {
        "id": "scramble",
        "title": "Scramble!",
        "backdrop": "hangar",
        "read": "Sirens howl! You race into the hangar and there she is: the Flying Teapot, round, rusty and steaming gently. “She only needs a little love,” says Chief Nuts, as the door handle comes off in her hand. Then you hear chewing. Tiny droids are eating the wings! Who flies, who shoots, and who deals with those?",
        "secret": "Put everyone aboard, and let each child pick a job: pilot, gunner, mechanic or lookout. The Nibblers only want metal to eat. The Teapot’s big red button, marked DO NOT, sounds a deafening whistle. It will matter later.",
        "withoutFighting": "Lure the Nibblers off with a bucket of bolts, switch them off by radio, or take off so fast that they tumble away.",
        "tries": [
          {
            "say": "I zap the little droids!",
            "then": "Fight the Clankers. They pop like popcorn."
          },
          {
            "say": "I get the engine going!",
            "then": "Fix Something. It coughs, burps and roars."
          },
          {
            "say": "I press the red button.",
            "then": "No roll. WHEEEE! Everyone whistles. Far away, something sings back."
          }
        ],
        "villains": [
          {
            "name": "Nibbler Droids",
            "ends": "They drop off when the ship launches, or doze off when fed."
          }
        ],
        "moveOn": "When everyone has a job and the Teapot is flying, or after 8 minutes.",
        "stays": [
          "Chief Nuts"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Everyone boards the Flying Teapot",
            "intent": {
              "type": "add-ship",
              "name": "The Flying Teapot",
              "crew": "all"
            }
          },
          {
            "kind": "place",
            "label": "Chief Nuts",
            "intent": {
              "type": "add-threat",
              "name": "Chief Nuts",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "8 Nibbler Droids",
            "intent": {
              "type": "add-threat",
              "name": "Nibbler Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 8,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The important wire",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "hard": false,
              "text": "A Nibbler tucks in a napkin and picks up a wire marked VERY IMPORTANT."
            }
          },
          {
            "kind": "soft",
            "label": "The doors are closing",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The hangar doors groan, and start to slide shut."
            }
          },
          {
            "kind": "hard",
            "label": "Crunch",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "Crunch! A Nibbler has eaten your trigger. It looks very pleased."
            }
          },
          {
            "kind": "hard",
            "label": "In the biscuit tin",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Nibbler Droids",
                "rank": "minion",
                "nature": "droid",
                "count": 5,
                "flying": false
              },
              "text": "The biscuit tin bursts open. More Nibblers!"
            }
          },
          {
            "kind": "temptation",
            "label": "Grab the best seat",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "You are the best pilot here. Shove your friends aside and take the big chair.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "vultures",
        "title": "Vultures in the Starlight",
        "backdrop": "space",
        "mood": {
          "weather": "sparkles"
        },
        "read": "There they are: a hundred whales, each as long as a street, glowing gold and pink and blue. Their song makes your seats hum. Then Vulture Droids come screaming out of the dark, dragging a crackling net between them. The whales scatter. The slowest, oldest one is about to be caught. What do you do?",
        "secret": "The old whale, Grandfather Glow, is slow because he keeps looking back: his grandcalf is lost among the comets. The Vultures are tied to their net, so where one goes they all go. Warn the table whenever shields are down: one more Cost loses the ship.",
        "withoutFighting": "Loop the loop until the Vultures tangle in their own net, or radio them in the Admiral’s voice and order a lunch break.",
        "tries": [
          {
            "say": "I fire all the guns!",
            "then": "Fight the Clankers. Ask for the sound effects."
          },
          {
            "say": "I do a barrel roll!",
            "then": "Pull a Stunt. Everyone leans the same way."
          },
          {
            "say": "Why is that whale so slow?",
            "then": "Read a Person. He is looking for someone small."
          }
        ],
        "villains": [
          {
            "name": "Vulture Droids",
            "ends": "They flee when their net is cut or tangled, or only one is left."
          }
        ],
        "moveOn": "When the old whale is safe, or after 10 minutes. He points a fin at the comets.",
        "stays": [
          "Grandfather Glow"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "7 Vulture Droids",
            "intent": {
              "type": "add-threat",
              "name": "Vulture Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 7,
              "flying": true
            }
          },
          {
            "kind": "place",
            "label": "Grandfather Glow",
            "intent": {
              "type": "add-threat",
              "name": "Grandfather Glow",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": true
            }
          },
          {
            "kind": "soft",
            "label": "On your tail",
            "intent": {
              "type": "mc-move",
              "move": "put-in-a-spot",
              "hard": false,
              "text": "Beep. Beep. Beep-beep-beep. Two Vultures are right behind you."
            }
          },
          {
            "kind": "soft",
            "label": "The stars go out",
            "intent": {
              "type": "mc-move",
              "move": "trouble-far-off",
              "hard": false,
              "text": "Far away, the stars are going out. Something huge is sliding in front of them."
            }
          },
          {
            "kind": "hard",
            "label": "A direct hit",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "BANG! The Teapot spins, and every cup falls out of the cupboard. What breaks?"
            }
          },
          {
            "kind": "hard",
            "label": "A second flock",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Vulture Droids",
                "rank": "minor",
                "nature": "droid",
                "count": 3,
                "flying": true
              },
              "text": "Those three rocks have just grown wings!"
            }
          },
          {
            "kind": "temptation",
            "label": "Chase the glory",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Forget the old whale. Chase the droids, get the highest score, and everyone will cheer for you.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "later",
            "label": "A spare ship (if theirs is lost)",
            "intent": {
              "type": "add-ship",
              "name": "The Other Teapot",
              "crew": "all"
            }
          }
        ]
      },
      {
        "id": "comets",
        "title": "The Smallest Light",
        "backdrop": "ice",
        "mood": {
          "weather": "snow"
        },
        "read": "You drift between comets like mountains of frozen sugar. Everything is quiet. Deep in a crack in the ice, a little light blinks on and off. It is a baby whale, no bigger than a bus, stuck tight and hiccuping with fright. A droid searchlight is sweeping closer, and closer. How will you get her out?",
        "secret": "This is the quiet scene: let them mend the ship and name the baby. She puffs up when she is scared, so she slips out once she is calm. The Teapot’s steam melts ice, too. Fill the countdown on each miss. If it fills, the Drill Droid arrives.",
        "withoutFighting": "Sing to her, melt the ice with steam, or turn off the lights and pretend to be a comet until the searchlight passes.",
        "tries": [
          {
            "say": "I sing her a song.",
            "then": "No roll. If the player really sings, it works. She hums along."
          },
          {
            "say": "I melt the ice with the engine!",
            "then": "Fix Something. She slides out like soap."
          },
          {
            "say": "I jump out with a rope!",
            "then": "Pull a Stunt. Of course you have a spacesuit on."
          }
        ],
        "villains": [
          {
            "name": "Drill Droid",
            "ends": "One good hit stops it. If it is tricked, it drills into a comet and sticks there."
          }
        ],
        "moveOn": "When the baby is free and has a name, or after 10 minutes. The baby follows the ship.",
        "aboard": true,
        "stays": [
          "The searchlight finds you"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "The baby whale",
            "intent": {
              "type": "add-threat",
              "name": "The baby whale",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": true
            }
          },
          {
            "kind": "clock",
            "label": "The searchlight finds you",
            "intent": {
              "type": "add-clock",
              "name": "The searchlight finds you",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "A bright hiccup",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "“Hic!” The baby flashes like a lighthouse. The searchlight stops, and turns."
            }
          },
          {
            "kind": "soft",
            "label": "Creaking ice",
            "intent": {
              "type": "mc-move",
              "move": "put-in-a-spot",
              "hard": false,
              "text": "Creeeak. An icicle as tall as a tower is coming loose above you."
            }
          },
          {
            "kind": "hard",
            "label": "The Drill Droid",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Drill Droid",
                "rank": "moderate",
                "nature": "droid",
                "count": 1,
                "flying": true
              },
              "text": "The ice explodes, and out comes a droid with a drill for a nose!"
            }
          },
          {
            "kind": "hard",
            "label": "A bump on the head",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A lump of comet thumps the ship, and the kettle lands on your head. Bonk!"
            }
          },
          {
            "kind": "temptation",
            "label": "Just yank her out",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "There is no time to be gentle. Rip her out of the ice. Who cares if she cries?",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Hot chocolate (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          },
          {
            "kind": "rest",
            "label": "The first-aid tin (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "gulper",
        "title": "Into the Gulper",
        "backdrop": "space",
        "mood": {
          "tint": "red"
        },
        "read": "The Gulper is as big as a moon, and most of it is mouth. Its jaws creak open and begin to suck in the whole herd. Your screen flickers. “I am Admiral Sprocket,” says a very small droid on a very tall chair. “I have calculated that you cannot win.” You are being pulled in too! What do you do?",
        "secret": "A big switch dangles at the back of the Gulper’s throat: tickle it and the ship sneezes everything out. The red button calls the whales to push together. Fill the countdown on each miss. If it fills, everyone is swallowed, right next to that switch. End with the whales lighting the way home.",
        "withoutFighting": "Tickle the switch, whistle up the whales, or tell the Admiral that he has got his sums wrong. He has to stop and check.",
        "tries": [
          {
            "say": "I shoot its teeth out!",
            "then": "Fight the Clankers. He is a major threat, so each hit gives him or his ship a condition."
          },
          {
            "say": "I fly right down its throat!",
            "then": "Pull a Stunt. There is the switch, wobbling."
          },
          {
            "say": "I call all the whales to help!",
            "then": "Negotiate. A hundred lights turn towards you."
          }
        ],
        "villains": [
          {
            "name": "Admiral Sprocket",
            "ends": "With two conditions, or one sneeze, he flees in his flying chair, shouting “I forgot to carry the one!”"
          },
          {
            "name": "Tooth Droids",
            "ends": "They all fall out when the Admiral flees."
          }
        ],
        "moveOn": "When the herd is free. Ask each hero how they say goodbye to the baby, who leaves them a glowing pearl. Then tap The End.",
        "stays": [
          "The baby whale"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Admiral Sprocket",
            "intent": {
              "type": "add-threat",
              "name": "Admiral Sprocket",
              "rank": "major",
              "nature": "droid",
              "count": 1,
              "flying": true
            }
          },
          {
            "kind": "place",
            "label": "14 Tooth Droids",
            "intent": {
              "type": "add-threat",
              "name": "Tooth Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 14,
              "flying": true
            }
          },
          {
            "kind": "clock",
            "label": "The jaws close",
            "intent": {
              "type": "add-clock",
              "name": "The jaws close",
              "size": 6
            }
          },
          {
            "kind": "soft",
            "label": "The baby is slipping",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The baby whale flaps as hard as she can, but she is sliding towards the teeth."
            }
          },
          {
            "kind": "soft",
            "label": "A dangly switch",
            "intent": {
              "type": "mc-move",
              "move": "opportunity",
              "hard": false,
              "text": "Far down the Gulper’s throat, something dangles and wobbles. It looks ticklish."
            }
          },
          {
            "kind": "hard",
            "label": "Chomp",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "CHOMP! A tooth as big as a house catches the back of your ship."
            }
          },
          {
            "kind": "hard",
            "label": "The goo cannon",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "“Just as I calculated!” Purple goo splats all over your guns."
            }
          },
          {
            "kind": "temptation",
            "label": "Take their light",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "All that lovely power. Take the whales’ light for yourself, and nobody could ever beat you.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "later",
            "label": "A spare ship (if theirs is lost)",
            "intent": {
              "type": "add-ship",
              "name": "The Other Teapot",
              "crew": "all"
            }
          },
          {
            "kind": "treasure",
            "label": "A glowing whale pearl",
            "intent": {
              "type": "give-thing",
              "name": "A glowing whale pearl"
            }
          },
          {
            "kind": "ending",
            "label": "The End (finish the adventure)",
            "intent": {
              "type": "end-adventure"
            }
          }
        ]
      }
    ]
  },
  {
    "id": "greatest-hero",
    "title": "The Greatest Hero in the Galaxy",
    "pitch": "A Sith’s trap. There is one golden prize, and someone wants you to quarrel over it. Full of temptations.",
    "minutes": 45,
    "crawl": "A golden letter has arrived! It promises a magnificent prize to the GREATEST HERO IN THE GALAXY, at an old temple on the desert moon of Ozzuli.\n\nThree famous heroes have already gone to collect it. None of them has come back.\n\nThe Jedi Council smells a trap, and has sent its most trusted team to walk right into it…",
    "scenes": [
      {
        "id": "red-carpet",
        "title": "The Red Carpet",
        "backdrop": "desert",
        "mood": {
          "tint": "red",
          "time": "dusk"
        },
        "read": "In the middle of the empty desert lies a long red carpet. It leads to a door in a cliff, guarded by droids in bow ties. A round little robot rolls up, throwing confetti. “Welcome to the trap!” she says. “Party! I meant party. Only the greatest hero may go in. Which of you is it?”",
        "secret": "Darth Velvet has built a machine that runs on quarrels, and wants the heroes to squabble. Her greeter, Oops-3, is hopeless at lying and would love a kinder job. Any answer opens the door, but “all of us” makes her light up. If real feelings get hurt, pause and say that it is the villain’s trick.",
        "withoutFighting": "Say “all of us”, dress up as the caterers, or just ask Oops-3 where the back door is.",
        "tries": [
          {
            "say": "We are all the greatest!",
            "then": "No roll. Oops-3 checks her list. “Nobody has ever said that!” The door opens."
          },
          {
            "say": "Is she telling fibs?",
            "then": "Read a Person. Yes. “There are no prisoners downstairs!” she adds."
          },
          {
            "say": "I sneak in under the carpet.",
            "then": "Pull a Stunt. The guards salute the passing lump."
          }
        ],
        "villains": [
          {
            "name": "Bow-tie Droids",
            "ends": "They run off to change when half have fallen, or if their ties get dirty."
          }
        ],
        "moveOn": "When everyone is inside, or after 8 minutes. Oops-3 comes along, unless they were unkind to her.",
        "cues": [
          {
            "kind": "place",
            "label": "Oops-3",
            "intent": {
              "type": "add-threat",
              "name": "Oops-3",
              "rank": "npc",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "8 Bow-tie Droids",
            "intent": {
              "type": "add-threat",
              "name": "Bow-tie Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 8,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "A sandstorm",
            "intent": {
              "type": "mc-move",
              "move": "trouble-far-off",
              "hard": false,
              "text": "Behind you the sky is turning orange. A sandstorm is on its way."
            }
          },
          {
            "kind": "soft",
            "label": "The carpet twitches",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The far end of the carpet lifts up, like a snake having a look round."
            }
          },
          {
            "kind": "hard",
            "label": "Rolled up",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "Thwip! The carpet rolls you up like a pancake and whisks you through the door."
            }
          },
          {
            "kind": "hard",
            "label": "The cloakroom",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "“No weapons at the party!” A magnet grabs yours. You get a cloakroom ticket."
            }
          },
          {
            "kind": "temptation",
            "label": "Say that it is you",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "You know that it is you. Go on, say it. The others only slow you down.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "fibbing-echoes",
        "title": "The Cave of Fibbing Echoes",
        "backdrop": "cave",
        "mood": {
          "weather": "sparkles"
        },
        "read": "The door booms shut. You are in a cave of purple crystals, with stepping stones across a bubbling pool of slime. “Hello?” someone calls. “You smell of socks!” says the echo, in your friend’s voice. But your friend never said a word! The crystals glow brighter, and the first stone starts to sink. What do you do?",
        "secret": "The echoes are Parrot Droids, hiding on the ceiling. Keep their insults silly, and about the heroes, never the players. Cross words sink the stones. Each kind thing that a hero says about someone else raises one. The slime is only warm and smelly.",
        "withoutFighting": "Pay each other compliments until the stones make a path, or give the Parrots a tongue-twister to copy.",
        "tries": [
          {
            "say": "I say that my friend is brave.",
            "then": "No roll. A stone rises, with a ping. Ask everyone for one."
          },
          {
            "say": "I jump across really fast!",
            "then": "Pull a Stunt. Hop, hop, wobble, hop."
          },
          {
            "say": "I make the echo say nice things.",
            "then": "Fix Something. “Lovely socks!” it squawks."
          }
        ],
        "villains": [
          {
            "name": "Parrot Droids",
            "ends": "They fizzle and drop once every hero has said something kind."
          }
        ],
        "moveOn": "When everyone is over the slime, or after 10 minutes. Bring back anyone who is separated.",
        "cues": [
          {
            "kind": "place",
            "label": "7 Parrot Droids",
            "intent": {
              "type": "add-threat",
              "name": "Parrot Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 7,
              "flying": true
            }
          },
          {
            "kind": "soft",
            "label": "Another fib",
            "intent": {
              "type": "mc-move",
              "move": "turn-it-back",
              "hard": false,
              "text": "“You fight like a sleepy sandwich!” says the echo. Another stone sinks."
            }
          },
          {
            "kind": "soft",
            "label": "A metal feather",
            "intent": {
              "type": "mc-move",
              "move": "opportunity",
              "hard": false,
              "text": "A small metal feather floats down from the ceiling. Something up there giggles."
            }
          },
          {
            "kind": "hard",
            "label": "Down the slime slide",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "The stone tips up, and you whoosh away down a slimy slide!"
            }
          },
          {
            "kind": "hard",
            "label": "A falling crystal",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The echo shrieks, and a crystal drops right on your toe."
            }
          },
          {
            "kind": "temptation",
            "label": "Say something worse",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "What if your friend really did say it? Say something worse back. It will feel wonderful.",
              "reward": {
                "kind": "forward"
              },
              "whispered": true
            }
          },
          {
            "kind": "rest",
            "label": "Wring out your socks (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "hall-of-prizes",
        "title": "The Hall of Prizes",
        "backdrop": "temple",
        "mood": {
          "tint": "gold"
        },
        "read": "Gold glitters everywhere. There is a gift for each of you, with your name on, and it is just what you always wanted. Beyond them, the three lost heroes float in giant bubbles, arguing about who is best. Purple sparks run from the bubbles into a pipe. Two stone guards turn their heads. What is your gift, and what do you do?",
        "secret": "Ask each player what their gift is, then tempt them with it. The gifts are only painted light. The prisoners are Master Dool, Captain Brag and a droid called Number One. A bubble pops when its prisoner says sorry. Freed, they warn that the Sith is weak when people help each other.",
        "withoutFighting": "The guards only chase people who hold a gift. Help the prisoners to make up, or turn off the bubble tap.",
        "tries": [
          {
            "say": "Stop arguing and say sorry!",
            "then": "Negotiate. A long pause. A tiny “sorry”. Pop!"
          },
          {
            "say": "I block up the pipe.",
            "then": "Fix Something. The bubbles sag. Upstairs, someone shrieks."
          },
          {
            "say": "I do not want my present.",
            "then": "No roll. It turns into an old turnip. That was close."
          }
        ],
        "villains": [
          {
            "name": "Statue Droids",
            "ends": "Each falls to one good hit. Both freeze when the last bubble pops."
          }
        ],
        "moveOn": "When the prisoners are free, or after 10 minutes. They run to fetch the ship.",
        "stays": [
          "Lost heroes"
        ],
        "cues": [
          {
            "kind": "place",
            "label": "3 Lost heroes",
            "intent": {
              "type": "add-threat",
              "name": "Lost heroes",
              "rank": "npc",
              "nature": "other",
              "count": 3,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "2 Statue Droids",
            "intent": {
              "type": "add-threat",
              "name": "Statue Droids",
              "rank": "moderate",
              "nature": "droid",
              "count": 2,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "An empty bubble",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "hard": false,
              "text": "A new bubble wobbles out of the tap. It is exactly your size."
            }
          },
          {
            "kind": "soft",
            "label": "Humming upstairs",
            "intent": {
              "type": "mc-move",
              "move": "trouble-far-off",
              "hard": false,
              "text": "Up where the pipe goes, a huge machine hums. Someone is humming along."
            }
          },
          {
            "kind": "hard",
            "label": "Bubbled",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "heroes": [
                "$hero"
              ],
              "text": "Bloop! You are inside a bubble, floating up to the ceiling without your weapon."
            }
          },
          {
            "kind": "hard",
            "label": "A stone fist",
            "intent": {
              "type": "mc-move",
              "move": "trade-blows",
              "heroes": [
                "$hero"
              ],
              "text": "A stone fist swings round and skids you across the shiny floor."
            }
          },
          {
            "kind": "temptation",
            "label": "Take your gift",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "It has your name on it. Take it, and take your friends’ presents too. You have earned them.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Master Dool’s healing hands (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "darth-velvet",
        "title": "And the Winner Is…",
        "backdrop": "temple",
        "mood": {
          "tint": "purple",
          "time": "night"
        },
        "read": "A drum rolls. Curtains sweep back. There stands Darth Velvet, in a cloak so long that six droids have to carry it. Behind her throbs the Squabble Engine. “One more quarrel,” she purrs, “and every friend in the galaxy falls out for ever.” She lights her red blade and holds out a single golden cup. Who will take it?",
        "secret": "She came second in a contest once, and never got over it. The cup is the Engine’s key: if everyone holds it together, the Engine bursts into confetti. Fill the countdown on each miss or giving in, and empty a step when someone helps a friend. If it fills, the whole galaxy starts to grumble, until the heroes share the cup.",
        "withoutFighting": "Share the cup, run the Engine backwards, or award the prize to Oops-3. Or to Darth Velvet, who has never won anything.",
        "tries": [
          {
            "say": "I duel her!",
            "then": "Fight the Clankers. She is a major threat, so each hit gives her a condition."
          },
          {
            "say": "I stand on her cloak!",
            "then": "Pull a Stunt. She stops with an “urk”, and the cup flies into the air."
          },
          {
            "say": "We all hold the cup together.",
            "then": "No roll. Once they have got hold of it, this wins. Count down from three."
          }
        ],
        "villains": [
          {
            "name": "Darth Velvet",
            "ends": "With three conditions, or when the Engine bursts, she flees down a trapdoor, leaving her cloak. Given the cup, she sniffs, says thank you and goes home."
          },
          {
            "name": "Cloak Droids",
            "ends": "They give up when she goes. Their arms were tired anyway."
          }
        ],
        "moveOn": "When the Engine stops. Let friends counsel anyone Tempted, and ask each player what someone else did best. The cup is theirs, unless they gave it away. Then tap The End.",
        "cues": [
          {
            "kind": "place",
            "label": "Darth Velvet",
            "intent": {
              "type": "add-threat",
              "name": "Darth Velvet",
              "rank": "major",
              "nature": "sith",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "6 Cloak Droids",
            "intent": {
              "type": "add-threat",
              "name": "Cloak Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 6,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The Squabble Engine is full",
            "intent": {
              "type": "add-clock",
              "name": "The Squabble Engine is full",
              "size": 6
            }
          },
          {
            "kind": "soft",
            "label": "Crackling fingers",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "hard": false,
              "text": "Darth Velvet peels off one glove. Purple sparks crackle between her fingers."
            }
          },
          {
            "kind": "soft",
            "label": "So many handles",
            "intent": {
              "type": "mc-move",
              "move": "opportunity",
              "hard": false,
              "text": "That is odd. The golden cup has a handle for every one of you."
            }
          },
          {
            "kind": "hard",
            "label": "Purple lightning",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "ZAP! Purple lightning makes your teeth buzz and your boots smoke."
            }
          },
          {
            "kind": "hard",
            "label": "The trapdoor",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "“You are out of the contest, darling.” The floor opens, and down you go!"
            }
          },
          {
            "kind": "hard",
            "label": "The judges",
            "intent": {
              "type": "mc-move",
              "move": "clankers-arrive",
              "foe": {
                "name": "Judge Droids",
                "rank": "minor",
                "nature": "droid",
                "count": 3,
                "flying": false
              },
              "text": "Three huge droids stamp in, holding up score cards. They all say zero."
            }
          },
          {
            "kind": "temptation",
            "label": "Be the greatest",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Take the cup, all by yourself. Everyone will know your name, and you will never have to share again.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "treasure",
            "label": "The golden cup",
            "intent": {
              "type": "give-thing",
              "name": "The golden cup"
            }
          },
          {
            "kind": "ending",
            "label": "The End (finish the adventure)",
            "intent": {
              "type": "end-adventure"
            }
          }
        ]
      }
    ]
  }
] as const;

export const adventures: readonly Adventure[] = data;
