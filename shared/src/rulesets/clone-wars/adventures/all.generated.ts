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
        "read": "A trail of flour leads you into the Wobbly Moon, the stickiest café in the galaxy. The band stops playing. Battle Droids are poking the tables, looking for someone. Under the nearest table, a small furry waiter is trembling so hard that the spoons rattle. He is holding Granny Ombo’s hat.",
        "secret": "The waiter, Pib, saw everything: Baron Snood took Granny to his factory beyond the jungle. Pib tells as soon as he feels safe, whatever the dice say. Play him with a squeak. The droids have forgotten what he looks like.",
        "withoutFighting": "The droids believe almost anything. Send them the wrong way, or smuggle Pib out inside the big drum.",
        "tries": [],
        "villains": [
          {
            "name": "Battle Droids",
            "ends": "They run when only two are left, arguing about whose fault it was."
          }
        ],
        "moveOn": "When Pib has told them about the factory, or after 8 minutes. He comes along, to give the hat back.",
        "steps": [
          {
            "ask": "The droids are getting close to the waiter’s table. How will you get rid of them?",
            "against": "Battle Droids",
            "tries": [
              {
                "say": "Blast the droids",
                "how": "fight",
                "works": "{hero} lets fly. Bits of droid land in the soup!",
                "but": "But so does a lot of the ceiling.",
                "miss": "{hero} misses, and blasts a trifle."
              },
              {
                "say": "Shout “He went that way!”",
                "how": "talk",
                "works": "“Thank you!” say the nearest droids, and walk into the wall.",
                "but": "But one of them stops to ask your name.",
                "miss": "“Which way?” ask the droids. {hero} points both ways at once."
              },
              {
                "say": "Ride the pudding trolley",
                "how": "stunt",
                "works": "{hero} zooms down the ramp on a ton of jelly. Droids dive for cover.",
                "but": "But the trolley has no brakes.",
                "miss": "The trolley goes. {hero} stays behind."
              }
            ],
            "warning": "The tablecloth lifts",
            "trouble": "Lost in the custard",
            "done": "“This café is too sticky!” wail the droids, and they squelch out of the door."
          },
          {
            "ask": "The waiter is called Pib. He saw everything, but he is too scared to speak. How will you cheer him up?",
            "tries": [
              {
                "say": "Give him a hug",
                "at": "Pib the waiter",
                "works": "Pib hugs {hero} back. He is as warm as toast.",
                "sets": "you hugged Pib"
              },
              {
                "say": "Tell him a joke",
                "how": "talk",
                "at": "Pib the waiter",
                "works": "“What do droids eat? Microchips!” says {hero}. Pib giggles.",
                "but": "But he giggles so hard that the lamp falls down.",
                "miss": "{hero} forgets the end of the joke."
              },
              {
                "say": "Work out what he needs",
                "how": "sense",
                "at": "Pib the waiter",
                "works": "{hero} sees it at once, and fetches him a hot chocolate.",
                "but": "But most of it goes on the floor.",
                "miss": "{hero} offers him a pickle. It was not a pickle that he needed."
              }
            ],
            "warning": "Into the big drum",
            "trouble": "The pancake pile",
            "done": "“Baron Snood took her!” squeaks Pib. “To his factory, past the jungle. I will show you!”"
          },
          {
            "ask": "Clang! The café’s shutters slam down. Someone has locked you in! How will you get out?",
            "tries": [
              {
                "say": "Pick the lock with a fork",
                "how": "fix",
                "works": "{hero} jiggles the fork. Click goes one of the bolts!",
                "but": "But the fork is ruined, and so is a knuckle.",
                "miss": "The lock eats the fork, and burps."
              },
              {
                "say": "Swing from the lamp",
                "how": "stunt",
                "works": "{hero} swings feet first into the shutter, and makes a fine dent.",
                "but": "But the lamp comes too.",
                "miss": "{hero} swings round and round, and comes down dizzy."
              },
              {
                "say": "Get the customers to push",
                "how": "talk",
                "works": "“One, two, HEAVE!” shouts {hero}. Twenty tentacles heave.",
                "but": "But they all heave on top of {hero}.",
                "miss": "The customers are busy. It is pudding time."
              }
            ],
            "warning": "The soup is rising",
            "trouble": "Washed away",
            "done": "The shutter pops off, and you tumble into the street. There are two ways to the factory."
          }
        ],
        "question": "How will you get to the factory?",
        "ways": [
          {
            "label": "Through the jungle",
            "to": "snoring-bridge"
          },
          {
            "label": "Down the gravy pipes",
            "to": "gravy-pipes"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "10 Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Battle Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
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
            "kind": "soft",
            "label": "Into the big drum",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Pib squeaks, and starts to climb into the big drum."
            }
          },
          {
            "kind": "soft",
            "label": "The soup is rising",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The soup machine starts to overflow. It is up to your ankles."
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
            "label": "The pancake pile",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Pib bolts under a shelf, and a hundred plates land on your head."
            }
          },
          {
            "kind": "hard",
            "label": "Washed away",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "A wave of soup sweeps you off into the kitchen!"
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
        "read": "The jungle drips and squawks. Ahead is a deep, misty canyon, and on the far side you can see the Baron’s chimneys. There is just one way across: a long, green, mossy bridge. The bridge goes up. The bridge goes down. The bridge is snoring! Behind you, metal feet are squelching closer.",
        "secret": "The bridge is Mumbo, a gentle giant lizard who dozed off with her chin on one cliff and her tail on the other. A droid aerial is stuck between her toes. Pull it out and she is a friend for life. Anyone who falls lands in springy moss.",
        "withoutFighting": "Tiptoe over, swing on the vines, or wake Mumbo politely. Once she likes you, she flicks the droids away with her tail.",
        "tries": [],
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
        "sets": "you met Mumbo",
        "steps": [
          {
            "ask": "Super Battle Droids crash out of the bushes. They must not wake the bridge!",
            "against": "Super Battle Droids",
            "tries": [
              {
                "say": "Bonk them very quietly",
                "how": "fight",
                "works": "{hero} wraps a coconut in a sock. Bonk. Bonk. Shh.",
                "but": "But one lands on a squawky bird.",
                "miss": "{hero} tries to be quiet, and is so gentle that it only tickles."
              },
              {
                "say": "Lead them into the bog",
                "how": "sneak",
                "works": "{hero} rustles a bush, and the droids stomp in up to their knees.",
                "but": "But the bog keeps a boot.",
                "miss": "{hero} finds the bog first."
              },
              {
                "say": "Tell them how deep it is",
                "how": "talk",
                "works": "“It is a VERY long way down,” says {hero}. Metal knees start to knock.",
                "but": "But now {hero} has looked down too.",
                "miss": "“We know,” say the droids. “We will throw you first.”"
              }
            ],
            "warning": "Rolling over",
            "trouble": "Prickly landing",
            "done": "The droids remember that they are scared of heights, and creep off home."
          },
          {
            "ask": "The bridge is really a giant lizard called Mumbo. She is whimpering in her sleep. What is wrong?",
            "tries": [
              {
                "say": "Find out where it hurts",
                "how": "sense",
                "at": "Mumbo the bridge",
                "works": "{hero} looks her over. There is a droid’s aerial stuck between her toes!",
                "but": "But her feet are terribly smelly.",
                "miss": "{hero} looks up her nose. It is not that."
              },
              {
                "say": "Sing her a soothing song",
                "how": "talk",
                "at": "Mumbo the bridge",
                "works": "{hero} sings, and Mumbo’s toes slowly uncurl.",
                "but": "But she hums along, and the whole canyon shakes.",
                "miss": "{hero} can only think of a marching song."
              },
              {
                "say": "Make some giant tweezers",
                "how": "fix",
                "at": "Mumbo the bridge",
                "works": "{hero} ties two trees together. Now for a good tug!",
                "but": "But one tree springs back.",
                "miss": "The tweezers pinch the wrong toe."
              }
            ],
            "warning": "A tickly nose",
            "trouble": "The sneeze",
            "done": "Out pops a bent aerial! Mumbo opens one eye, smiles, and licks you from boots to hair."
          },
          {
            "ask": "Now to get across. Mumbo’s back is long, steep and very slippery.",
            "tries": [
              {
                "say": "Swing across on a vine",
                "how": "stunt",
                "works": "“Ah-ee-ah-ee-aaah!” {hero} lands on the far side, and throws the vine back.",
                "but": "But there was a wasps’ nest on it.",
                "miss": "That was not a vine. That was a snake, and it is cross."
              },
              {
                "say": "Slide down her tail",
                "how": "stunt",
                "works": "Wheee! {hero} polishes a perfect slide for everyone.",
                "but": "But it ends in a thorn bush.",
                "miss": "{hero} slides the wrong way, all the way back."
              },
              {
                "say": "Ask her to hold still",
                "at": "Mumbo the bridge",
                "works": "“Of course, dear,” rumbles Mumbo, and holds her breath for {hero}."
              }
            ],
            "warning": "Slippery moss",
            "trouble": "Over the side",
            "done": "Everyone is over! “Call if you need me,” yawns Mumbo."
          }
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
            "label": "5 Super Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Super Battle Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 5,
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
            "kind": "soft",
            "label": "Slippery moss",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The moss is starting to slide, with you on it."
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
            "kind": "hard",
            "label": "Over the side",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "You grab hold with both hands, and your weapon drops into the mist."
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
        "id": "gravy-pipes",
        "title": "The Gravy Pipes",
        "backdrop": "cave",
        "mood": {
          "tint": "gold"
        },
        "read": "Pib lifts a lid in the street, and down you climb. A warm brown river glugs through the dark. It is gravy, and it runs all the way to the factory. There is a boat, of sorts: half of a giant pie. Something big and wobbly is blowing bubbles nearby.",
        "secret": "The wobbly thing is Glug, a shy blob who is made of gravy. The Mop Droids keep trying to clean her up. Be kind, and she follows the heroes through the pipes.",
        "withoutFighting": "Give the Mop Droids a bigger mess to chase, or paddle past in the dark.",
        "tries": [],
        "villains": [
          {
            "name": "Mop Droids",
            "ends": "They hurry off to any mess that is bigger than Glug."
          }
        ],
        "moveOn": "When they have climbed out under the factory, or after 8 minutes.",
        "stays": [
          "Glug"
        ],
        "sets": "you met Glug",
        "steps": [
          {
            "ask": "Mop Droids have cornered a gravy blob called Glug. “MESS! MESS!” they shriek. Can you save her?",
            "against": "Mop Droids",
            "tries": [
              {
                "say": "Chop their mops off",
                "how": "fight",
                "works": "Swish! {hero} gives the droids a very short haircut.",
                "but": "But wet mop flies everywhere.",
                "miss": "{hero} gets a mop in the face."
              },
              {
                "say": "Report a bigger mess",
                "how": "talk",
                "works": "“Someone has spilt jam upstairs!” says {hero}. The droids gasp.",
                "but": "But they want to wipe {hero} first.",
                "miss": "“ONE MESS AT A TIME,” say the droids."
              },
              {
                "say": "Turn their soap up to full",
                "how": "fix",
                "works": "{hero} flicks a switch, and the droids vanish in bubbles.",
                "but": "So does everybody else.",
                "miss": "{hero} turns on the polish, and now they are faster."
              }
            ],
            "warning": "The big sponge",
            "trouble": "Scrubbed",
            "done": "The Mop Droids skid off down a side pipe. “Blub you,” says Glug."
          },
          {
            "ask": "You all climb into the pie. The gravy goes faster and faster. Rapids ahead!",
            "tries": [
              {
                "say": "Steer with a giant spoon",
                "how": "stunt",
                "works": "{hero} dodges left, right, and round a floating potato.",
                "but": "But the spoon bends.",
                "miss": "{hero} steers the pie in a neat circle."
              },
              {
                "say": "Patch the pie",
                "how": "fix",
                "works": "{hero} plugs the holes with mashed potato.",
                "but": "But now the pie is rather heavy.",
                "miss": "{hero} gets peckish, and makes a new hole."
              },
              {
                "say": "Ask Glug to push",
                "at": "Glug",
                "works": "Glug grins at {hero}, and turns into a big, soft wave."
              }
            ],
            "warning": "A soggy bottom",
            "trouble": "Overboard",
            "done": "You shoot out of the rapids, and bump gently into a ladder."
          },
          {
            "ask": "At the top of the ladder is a hatch. It says: NO HEROES. How will you open it?",
            "tries": [
              {
                "say": "Grease the hinges",
                "how": "fix",
                "works": "{hero} rubs in some gravy, and the hinges stop squeaking.",
                "but": "But now the ladder is greasy too.",
                "miss": "{hero} greases the handle, and cannot hold it."
              },
              {
                "say": "Say that you are plumbers",
                "how": "talk",
                "works": "“About time,” says the hatch, and undoes a bolt for {hero}.",
                "but": "But it makes you fill in a form.",
                "miss": "“Plumbers never come on the right day,” says the hatch."
              },
              {
                "say": "Squeeze through the vent",
                "how": "sneak",
                "works": "{hero} wriggles through, and finds a handle on the other side.",
                "but": "It was a very tight fit.",
                "miss": "{hero} gets stuck, with both legs waving."
              }
            ],
            "warning": "Flushing time",
            "trouble": "Flushed",
            "done": "The hatch swings open. “Blub if you need me,” says Glug."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Glug",
            "intent": {
              "type": "add-threat",
              "name": "Glug",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Mop Droids",
            "intent": {
              "type": "add-threat",
              "name": "Mop Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The big sponge",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Two droids wheel out a sponge as big as a bed."
            }
          },
          {
            "kind": "soft",
            "label": "A soggy bottom",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The bottom of the pie is going soggy."
            }
          },
          {
            "kind": "soft",
            "label": "Flushing time",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A sign lights up: PIPES WILL BE FLUSHED SHORTLY."
            }
          },
          {
            "kind": "hard",
            "label": "Scrubbed",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Three mops decide that you are a stain, and scrub you raw!"
            }
          },
          {
            "kind": "hard",
            "label": "Overboard",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "The pie hits a dumpling, and you fly off down a different pipe!"
            }
          },
          {
            "kind": "hard",
            "label": "Flushed",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "Whoosh! A jet of gravy washes your weapon away."
            }
          },
          {
            "kind": "temptation",
            "label": "Let her be mopped",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "She is only gravy. Leave her to the mops, and get on with it.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Lick your fingers (ends Angry)",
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
        "read": "The factory should be making tanks. Instead, dumplings as big as sofas rumble along the belts, while droids poke them and wait for the bang. High above, a cage swings from a crane. “Coo-ee!” calls Granny Ombo. “Did you wipe your feet?” Then the crane starts moving her towards the Baron’s ship.",
        "secret": "Granny has put in a hundred times too much yeast, on purpose: the dough is still rising. The crane’s password is “password”. Fill one step of the countdown on each miss. If it fills, she is carried to the hangar and they can free her there.",
        "withoutFighting": "Ride the belt inside a dumpling, stop the crane from its computer, or pretend to be the kitchen inspectors.",
        "tries": [],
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
        "memories": [
          {
            "if": "you met Mumbo",
            "text": "You are still damp from Mumbo’s lick."
          },
          {
            "if": "you met Glug",
            "text": "You arrive smelling strongly of gravy."
          }
        ],
        "steps": [
          {
            "ask": "The droids stand between you and the crane. How will you get by?",
            "against": "Battle Droids",
            "tries": [
              {
                "say": "Bowl a dumpling at them",
                "how": "fight",
                "works": "{hero} gives a dumpling a mighty shove. Strike!",
                "but": "But it rolls back again.",
                "miss": "The dumpling sticks to {hero}, and will not let go."
              },
              {
                "say": "Hide inside a dumpling",
                "how": "sneak",
                "works": "{hero} rides right past them, in the warm.",
                "but": "But a droid pokes it on the way.",
                "miss": "{hero} picks one that is going to the oven, and hops out fast."
              },
              {
                "say": "Be the kitchen inspector",
                "how": "talk",
                "works": "“Filthy hands!” says {hero}. Half of the droids go off to wash.",
                "but": "But the rest want to see a badge.",
                "miss": "“The inspector came yesterday,” say the droids. “We ate him. No, met him.”"
              }
            ],
            "warning": "The dough is rising",
            "trouble": "Wrapped in pastry",
            "done": "A whistle blows for tea break, and all of the droids march off."
          },
          {
            "ask": "The cage is sliding away along the roof. Stop that crane!",
            "tries": [
              {
                "say": "Guess the crane’s password",
                "how": "fix",
                "works": "{hero} types “password”. The crane slows right down.",
                "but": "But it starts to play a very loud tune.",
                "miss": "{hero} types “dumpling”. The crane laughs."
              },
              {
                "say": "Bounce up off a dumpling",
                "how": "stunt",
                "works": "Boing! {hero} flies up, and jams a ladle in the wheels.",
                "but": "But what goes up must come down.",
                "miss": "Splot. That one was not cooked."
              },
              {
                "say": "Ask Granny what to do",
                "at": "Granny Ombo",
                "works": "“Pull the red lever, dear.” {hero} pulls it, and sparks fly from the crane."
              }
            ],
            "warning": "Faster and faster",
            "trouble": "The swinging hook",
            "done": "The crane groans and stops. Down comes the cage, with a ding!"
          },
          {
            "ask": "The cage has a great big lock, and Granny’s knitting is nearly finished. Get her out!",
            "tries": [
              {
                "say": "Borrow a knitting needle",
                "how": "fix",
                "works": "{hero} pokes it in the lock. Something goes click!",
                "but": "But Granny drops a stitch, and says a word.",
                "miss": "{hero} knits the lock a little hat."
              },
              {
                "say": "Butter the bars",
                "how": "stunt",
                "works": "{hero} butters two bars, and stretches them wide.",
                "but": "Now {hero} is too buttery to hold anything.",
                "miss": "{hero} treads on the butter."
              },
              {
                "say": "Ask about the Baron",
                "how": "talk",
                "at": "Granny Ombo",
                "works": "“He eats all alone, poor lamb,” Granny tells {hero}, as she wiggles a bar loose.",
                "but": "But she talks for rather a long time.",
                "miss": "“Not now, dear. I am counting stitches.”",
                "sets": "you know he is lonely"
              }
            ],
            "warning": "The lid is off",
            "trouble": "Stuck in the dough",
            "done": "Granny steps out, and Pib gives her back her hat. “Now RUN, dears. I used far too much yeast!”"
          }
        ],
        "late": "Too late! The crane whisks the cage off to the hangar. “Follow me, dears!” calls Granny. “And run! I used far too much yeast!”",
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
            "label": "14 Battle Droids",
            "intent": {
              "type": "add-threat",
              "name": "Battle Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 14,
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
            "kind": "soft",
            "label": "Faster and faster",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The crane changes gear. Granny’s cage starts to swing."
            }
          },
          {
            "kind": "soft",
            "label": "The lid is off",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "BOOM! The lid flies off the giant pot. Dough is pouring out."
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
            "kind": "hard",
            "label": "The swinging hook",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The crane’s hook swings round, and bats you into a sack of flour."
            }
          },
          {
            "kind": "hard",
            "label": "Stuck in the dough",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "A blob of dough rolls by, and takes your weapon with it."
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
        "read": "A wave of dough bursts through the doors behind you and oozes across the hangar. There is one ship left. In front of it stands Baron Snood, in a stomping metal suit with a very tall hat. “Nobody leaves until I have the secret ingredient!” he shouts. His tummy gives an enormous rumble.",
        "secret": "The secret ingredient is someone to share it with. The Baron has eaten alone for twenty years. Fill the countdown on each miss: when it is full, the dough squeezes everyone safely out through the roof.",
        "withoutFighting": "Invite him to dinner: nobody ever has. Or unplug his suit, or slip aboard between its legs.",
        "tries": [],
        "villains": [
          {
            "name": "Baron Snood",
            "ends": "With two conditions, his suit falls apart and he flees in his hat, which is an escape pod. He gives up at once if he agrees to dinner."
          }
        ],
        "moveOn": "When the Baron has fled or made friends, or the countdown is full. Then pick the ending that fits.",
        "memories": [
          {
            "if": "late",
            "text": "The cage lands with a bump, and its door falls off. Out climbs Granny!"
          }
        ],
        "steps": [
          {
            "ask": "Deal with the butlers, before they tidy you away!",
            "against": "Butler Droids",
            "opens": "The Baron’s butlers",
            "tries": [
              {
                "say": "Throw their trays back",
                "how": "fight",
                "works": "{hero} skims trays like flying saucers. Clang, clang, clang!",
                "but": "But one comes back like a boomerang.",
                "miss": "A butler catches the tray, and offers {hero} a biscuit."
              },
              {
                "say": "Order forty puddings",
                "how": "talk",
                "works": "“Very good,” say some of the butlers, and hurry off for {hero}.",
                "but": "But they leave the bill.",
                "miss": "“The kitchen is closed,” sniffs a butler."
              },
              {
                "say": "Call for Mumbo",
                "works": "{hero} whistles. A huge green tail comes through the window, and sweeps butlers away!",
                "if": "you met Mumbo"
              },
              {
                "say": "Call for Glug",
                "works": "“Blub!” says {hero}. Glug gushes out of a drain, and the butlers go skating.",
                "if": "you met Glug"
              }
            ],
            "warning": "The silver cover",
            "trouble": "Gummed up",
            "done": "The butlers hand in their notice, all at once."
          },
          {
            "ask": "STOMP! STOMP! Here comes the Baron himself. Can you stop that metal suit?",
            "against": "Baron Snood",
            "tries": [
              {
                "say": "Chop at the suit’s legs",
                "how": "fight",
                "works": "{hero} hits a knee. Nuts and bolts spray everywhere!",
                "but": "But the other leg kicks.",
                "miss": "{hero} only polishes it a bit."
              },
              {
                "say": "Pull out his plug",
                "how": "fix",
                "works": "{hero} finds a plug round the back, and yanks. The arms go floppy.",
                "but": "But it gives {hero} a shock.",
                "miss": "{hero} pulls a cord, and the suit plays a waltz."
              },
              {
                "say": "Make him tread in the dough",
                "how": "stunt",
                "works": "{hero} dances about until, SPLOT, one big foot is stuck.",
                "but": "One small foot is stuck as well.",
                "miss": "The Baron steps over the dough, and nearly on {hero}."
              }
            ],
            "warning": "A giant foot",
            "trouble": "The giant whisk",
            "done": "The suit sits down with a hiss. The Baron peers out. “Just tell me the ingredient!” he wails."
          },
          {
            "ask": "The dough is nearly at the ship, and the Baron is still in the way. What will you do about him?",
            "against": "Baron Snood",
            "tries": [
              {
                "say": "Invite him to dinner",
                "how": "talk",
                "works": "“Come and eat with us,” says {hero}. His lip wobbles. “Is there pudding?”",
                "but": "But he cries all over everybody.",
                "miss": "“It is a trick!” he sniffs. “Nobody ever invites ME.”",
                "sets": "the Baron is invited"
              },
              {
                "say": "Knock his hat off",
                "how": "fight",
                "works": "Thwack! {hero} sends the tall hat spinning.",
                "but": "But it was full of custard.",
                "miss": "The hat ducks."
              },
              {
                "say": "Slip Granny past him",
                "how": "sneak",
                "works": "{hero} rolls Granny up the ramp in a barrel, while he looks the other way.",
                "but": "She is rather dizzy, though.",
                "miss": "“I can see your hat, madam,” says the Baron."
              }
            ],
            "warning": "A table for one",
            "trouble": "The hat trick",
            "done": "“Oh, you silly boy,” says Granny. “The secret ingredient is someone to share it with.”"
          },
          {
            "against": "Baron Snood",
            "tries": [],
            "done": "The Baron blows his nose. “Then… may I sit next to you?” You all pile aboard, and blast off!",
            "exit": "friend",
            "if": "the Baron is invited"
          },
          {
            "against": "Baron Snood",
            "tries": [],
            "done": "“SHARE? Never!” He jumps into his hat, which is an escape pod. You all pile aboard, and blast off!",
            "exit": "flees",
            "unless": "the Baron is invited"
          }
        ],
        "late": "The dough fills the whole hangar. It squeezes… and squeezes… and POP!",
        "question": "How did it end?",
        "ways": [
          {
            "to": "the-biggest-dumpling",
            "if": "late"
          },
          {
            "to": "room-for-one-more",
            "if": "the Baron is invited"
          },
          {
            "to": "dinner-is-served"
          }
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
            "kind": "clock",
            "label": "The dough fills the hangar",
            "intent": {
              "type": "add-clock",
              "name": "The dough fills the hangar",
              "size": 5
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
            "kind": "soft",
            "label": "The silver cover",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A butler creeps up behind you, with a dish cover as big as a tent."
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
            "label": "The hat trick",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "A spring shoots out of the Baron’s hat, and pings you across the hangar!"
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
            "kind": "later",
            "label": "Everyone boards the Gravy Boat",
            "intent": {
              "type": "add-ship",
              "name": "The Gravy Boat",
              "crew": "all"
            }
          }
        ]
      },
      {
        "id": "dinner-is-served",
        "title": "Dinner Is Served",
        "backdrop": "cantina",
        "read": "Ten thousand clones bang their spoons as you bring Granny home. There are dumplings for everyone, and the biggest are for you. Granny gives you her own recipe book. Far away, in a very tall hat, someone is eating a cold sandwich.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you hugged Pib",
            "text": "Pib falls asleep on your lap."
          },
          {
            "if": "resisted",
            "text": "“I saw you say no to the Dark Side,” whispers Granny. “Have seconds.”"
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "room-for-one-more",
        "title": "Room for One More",
        "backdrop": "cantina",
        "mood": {
          "weather": "sparkles"
        },
        "read": "Ten thousand clones shuffle up to make room for one more. The Baron takes a bite, looks round at everybody, and bursts into tears. “It tastes BETTER!” He promises to make only saucepans from now on. Granny gives you her own recipe book.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you know he is lonely",
            "text": "“I told you that he was only lonely,” she says."
          },
          {
            "if": "gave in",
            "text": "She gives the Jedi an extra cuddle, to chase the cold away."
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "the-biggest-dumpling",
        "title": "The Biggest Dumpling",
        "backdrop": "jungle",
        "mood": {
          "time": "dusk"
        },
        "read": "You all shoot out of the roof like corks, and land in the soft jungle. The ship is lost in the dough, and the Baron has got away. It is a long walk home, and dinner will be very late. “Never mind, dears,” says Granny. “You came for me. And look!” The whole factory has baked into one golden dumpling.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you hugged Pib",
            "text": "Pib is already nibbling the door."
          }
        ],
        "ending": "lost",
        "cues": [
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
        "read": "Sirens howl! You race into the hangar and there she is: the Flying Teapot, round, rusty and steaming gently. “She only needs a little love,” says Chief Nuts, as the door handle comes off in her hand. Then you hear chewing. Tiny droids are eating the wings!",
        "secret": "Put everyone aboard, and let each child pick a job: pilot, gunner, mechanic or lookout. The Nibblers only want metal to eat. The Teapot’s big red button, marked DO NOT, sounds a deafening whistle. It will matter later.",
        "withoutFighting": "Lure the Nibblers off with a bucket of bolts, switch them off by radio, or take off so fast that they tumble away.",
        "tries": [],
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
        "steps": [
          {
            "ask": "The Nibblers have eaten half a wing already. Get them off!",
            "against": "Nibbler Droids",
            "tries": [
              {
                "say": "Zap the little droids",
                "how": "fight",
                "works": "{hero} zaps away. They pop like popcorn!",
                "but": "But one pops down the back of a neck.",
                "miss": "{hero} zaps the wing. The Nibblers say thank you for warming it up."
              },
              {
                "say": "Offer them a tastier snack",
                "how": "talk",
                "works": "{hero} rattles a bucket of bolts, and Nibblers come running.",
                "but": "But they nibble the bucket, and the sleeve.",
                "miss": "“We are not hungry,” they say, with their mouths full."
              },
              {
                "say": "Give the ship a shake",
                "how": "stunt",
                "works": "{hero} waggles the wings, and Nibblers fly off like fleas.",
                "but": "So does the wing mirror.",
                "miss": "{hero} finds the windscreen wipers."
              }
            ],
            "warning": "The important wire",
            "trouble": "Crunch",
            "done": "The last Nibblers burp, curl up and roll away for a nap."
          },
          {
            "ask": "Now the engine will not start. It only says “pff”.",
            "tries": [
              {
                "say": "Unblock the spout",
                "how": "fix",
                "works": "{hero} reaches in, and pulls out a very old sock.",
                "but": "But there was hot steam behind it.",
                "miss": "{hero} pushes the blockage further in."
              },
              {
                "say": "Press the button marked DO NOT",
                "works": "WHEEEE! The Teapot whistles at {hero}. Far, far away, something sings back.",
                "sets": "you found the whistle"
              },
              {
                "say": "Ask the Chief for her trick",
                "how": "talk",
                "at": "Chief Nuts",
                "works": "“Kick it just there,” the Chief tells {hero}. It coughs hopefully.",
                "but": "But it is a very hard ship to kick.",
                "miss": "“Trick?” says the Chief. “I thought that YOU knew.”"
              }
            ],
            "warning": "A funny smell",
            "trouble": "The boiling lid",
            "done": "The engine burps, rattles and ROARS. “Bring her back in one piece!” shouts the Chief. “Or two!”"
          },
          {
            "ask": "The hangar doors are stuck half open, and you are rolling straight at them!",
            "tries": [
              {
                "say": "Fly sideways",
                "how": "stunt",
                "works": "{hero} tips the Teapot on her side. Everybody lean!",
                "but": "But all of the cups fall out.",
                "miss": "{hero} tips her upside down, which is just as wide."
              },
              {
                "say": "Beep the door opener",
                "how": "fix",
                "works": "{hero} finds it under a cushion. The doors creak wider.",
                "but": "But it opens every locker as well.",
                "miss": "That was the remote for the television."
              },
              {
                "say": "Everybody breathe in",
                "works": "“Breathe in!” says {hero}. Even the Teapot does it."
              }
            ],
            "warning": "The doors are closing",
            "trouble": "Scraped",
            "done": "Pop! You are out among the stars."
          }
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
            "label": "10 Nibbler Droids",
            "intent": {
              "type": "add-threat",
              "name": "Nibbler Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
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
            "kind": "soft",
            "label": "A funny smell",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Green smoke is coming out of the spout."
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
            "label": "The boiling lid",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The lid blows off, goes straight up, and comes down on you."
            }
          },
          {
            "kind": "hard",
            "label": "Scraped",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "SCREEEECH! The Teapot scrapes along the doors. What breaks?"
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
        "read": "There they are: a hundred whales, each as long as a street, glowing gold and pink and blue. Their song makes your seats hum. Then Vulture Droids come screaming out of the dark, dragging a crackling net between them. The whales scatter. The slowest, oldest one is about to be caught.",
        "secret": "The old whale, Grandfather Glow, is slow because he keeps looking back: his grandcalf is lost among the comets. The Vultures are tied to their net, so where one goes they all go. Warn the table whenever shields are down: one more Cost loses the ship.",
        "withoutFighting": "Loop the loop until the Vultures tangle in their own net, or radio them in the Admiral’s voice and order a lunch break.",
        "tries": [],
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
        "steps": [
          {
            "ask": "The Vulture Droids swoop straight at you!",
            "against": "Vulture Droids",
            "tries": [
              {
                "say": "Fire all the guns",
                "how": "fight",
                "works": "Pew, pew, pew! {hero} fills the sky with metal feathers.",
                "but": "But the guns make the whole ship hop backwards.",
                "miss": "{hero} fires the tea bags."
              },
              {
                "say": "Loop the loop",
                "how": "stunt",
                "works": "{hero} loops round and round, and the Vultures tie themselves in a knot.",
                "but": "Everybody feels a bit sick, though.",
                "miss": "{hero} gets stuck at the top of the loop."
              },
              {
                "say": "Copy their Admiral’s voice",
                "how": "talk",
                "works": "“Lunch break!” squeaks {hero} on the radio. Some Vultures get out their sandwiches.",
                "but": "But the real Admiral is listening.",
                "miss": "{hero} sounds more like a duck."
              }
            ],
            "warning": "On your tail",
            "trouble": "A direct hit",
            "done": "The Vultures let go of their net, and flap away squabbling."
          },
          {
            "ask": "The loose net has wrapped itself round old Grandfather Glow. Set him free!",
            "tries": [
              {
                "say": "Switch the net off",
                "how": "fix",
                "works": "{hero} finds its battery, and the crackling stops.",
                "but": "But the last spark jumps to the ship.",
                "miss": "{hero} makes it flash in pretty colours."
              },
              {
                "say": "Hook it with the handle",
                "how": "stunt",
                "works": "{hero} catches the net on the Teapot’s handle, and peels it back.",
                "but": "But the handle is bent now.",
                "miss": "{hero} hooks a whisker. “Ow,” booms the whale."
              },
              {
                "say": "Tell him to keep still",
                "how": "talk",
                "at": "Grandfather Glow",
                "works": "{hero} talks softly, and the old whale stops thrashing.",
                "but": "But he sighs, and blows you backwards.",
                "miss": "“Eh? Speak up!” booms the whale."
              }
            ],
            "warning": "The net crackles",
            "trouble": "A nasty shock",
            "done": "The net floats away. Grandfather Glow shines like a sunrise, but he still looks sad."
          },
          {
            "ask": "He keeps turning round to look behind him. What is the matter?",
            "tries": [
              {
                "say": "Listen to his song",
                "how": "sense",
                "at": "Grandfather Glow",
                "works": "{hero} listens. It is a name, over and over. He is calling someone small.",
                "but": "It is so sad that it hurts.",
                "miss": "It sounds to {hero} like a song about cheese."
              },
              {
                "say": "Build a whale translator",
                "how": "fix",
                "works": "The kettle crackles. “Lost,” it tells {hero}. “Baby. Lost.”",
                "but": "Then it boils over.",
                "miss": "The translator only speaks Penguin."
              },
              {
                "say": "Promise to help him",
                "at": "Grandfather Glow",
                "works": "{hero} promises. A tear as big as a bath floats by.",
                "sets": "you promised"
              }
            ],
            "warning": "The stars go out",
            "trouble": "A whale-sized sob",
            "done": "His grandcalf is missing! She went towards the comets, or else towards the old wrecks."
          }
        ],
        "question": "Where will you look for the baby?",
        "ways": [
          {
            "label": "Among the comets",
            "to": "comets"
          },
          {
            "label": "Among the old wrecks",
            "to": "wrecks"
          }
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
            "kind": "soft",
            "label": "The net crackles",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The net is pulling tighter. His light starts to flicker."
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
            "label": "A nasty shock",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Bzzzt! The net touches the ship, and your hair stands on end."
            }
          },
          {
            "kind": "hard",
            "label": "A whale-sized sob",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "He gives one great sob, and the Teapot tumbles end over end. What breaks?"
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
        "read": "You drift between comets like mountains of frozen sugar. Everything is quiet. Deep in a crack in the ice, a little light blinks on and off. It is a baby whale, no bigger than a bus, stuck tight and hiccuping with fright. A droid searchlight is sweeping closer, and closer.",
        "secret": "This is the quiet scene: let them mend the ship and name the baby. She puffs up when she is scared, so she slips out once she is calm. The Teapot’s steam melts ice, too. Fill the countdown on each miss. If it fills, the Drill Droid arrives.",
        "withoutFighting": "Sing to her, melt the ice with steam, or turn off the lights and pretend to be a comet until the searchlight passes.",
        "tries": [],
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
        "sets": "you went to the comets",
        "steps": [
          {
            "ask": "Here comes the searchlight. Hide the ship!",
            "tries": [
              {
                "say": "Pretend to be a comet",
                "how": "sneak",
                "works": "{hero} turns off the lights, and lets steam trail out behind.",
                "but": "But it gets very cold, very fast.",
                "miss": "{hero} forgets about the indicator. Blink. Blink."
              },
              {
                "say": "Roll the ship in snow",
                "how": "stunt",
                "works": "{hero} rolls the Teapot into a perfect snowball.",
                "but": "Now nobody can see out.",
                "miss": "The snow slides straight off the warm Teapot."
              },
              {
                "say": "Send out a decoy",
                "how": "fix",
                "works": "{hero} ties a torch to a biscuit tin. The searchlight follows it.",
                "but": "But the biscuits were still in it.",
                "miss": "The decoy comes back, like a puppy."
              }
            ],
            "warning": "A bright hiccup",
            "trouble": "A bump on the head",
            "done": "The light slides over you, and away."
          },
          {
            "ask": "When she is scared, the baby puffs up. You will have to calm her down.",
            "tries": [
              {
                "say": "Sing her a song",
                "at": "The baby whale",
                "works": "{hero} sings. After a while, a tiny voice hums along."
              },
              {
                "say": "Tell her about Grandfather",
                "how": "talk",
                "at": "The baby whale",
                "works": "“He is waiting for you,” says {hero}. She blinks pink.",
                "but": "But now she wriggles to get to him.",
                "miss": "{hero} says “Grandfather”, and she howls."
              },
              {
                "say": "Find her ticklish spot",
                "how": "sense",
                "at": "The baby whale",
                "works": "It is just behind the fin. {hero} tickles, and out goes the puff.",
                "but": "It goes all over {hero}.",
                "miss": "{hero} finds her grumpy spot."
              }
            ],
            "warning": "Creaking ice",
            "trouble": "The big hiccup",
            "done": "Pfffff. The baby goes down like a balloon, but her tail is still frozen in."
          },
          {
            "ask": "One tail, and a great deal of ice. How will you get it out?",
            "tries": [
              {
                "say": "Melt it with the spout",
                "how": "fix",
                "works": "{hero} pours out a nice hot stream, and the ice turns to slush.",
                "but": "That was all of your tea, though.",
                "miss": "{hero} sends out cold tea. Now there is more ice."
              },
              {
                "say": "Jump out with a rope",
                "how": "stunt",
                "works": "{hero} floats across, ties a bow, and pulls.",
                "but": "But space is very chilly on the toes.",
                "miss": "{hero} jumps, and the rope is just too short."
              },
              {
                "say": "Teach her to wiggle",
                "how": "talk",
                "at": "The baby whale",
                "works": "{hero} does a wiggly dance. She copies it, and the ice cracks.",
                "but": "But everybody saw that dance.",
                "miss": "She claps. She does not wiggle."
              }
            ],
            "warning": "The crack is closing",
            "trouble": "Frozen guns",
            "done": "She slides out like soap, and nuzzles the Teapot. She thinks that it is her mum!"
          }
        ],
        "late": "The searchlight finds you! The baby jumps with such a fright that she pops right out. But now the Admiral knows where you are.",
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
            "kind": "soft",
            "label": "The crack is closing",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The comet turns, and the crack begins to close."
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
            "kind": "hard",
            "label": "The big hiccup",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "“HIC!” The Teapot is blown into a cliff of ice. What breaks?"
            }
          },
          {
            "kind": "hard",
            "label": "Frozen guns",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "Ice creeps over the ship, and freezes your guns solid."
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
        "id": "wrecks",
        "title": "The Old Wrecks",
        "backdrop": "space",
        "mood": {
          "tint": "green"
        },
        "read": "Hundreds of old ships hang in the dark, creaking. One has a pink light in its window. It is the baby whale, no bigger than a bus, shut in a cargo hold! On the roof sits a rusty robot with a fishing rod. “Finders keepers,” he says. “She is my new lamp.”",
        "secret": "Old Rivet is afraid of the dark, and that is why he wants a lamp. Give him any other light, and he becomes a friend who owns an enormous magnet.",
        "withoutFighting": "Throw the Magpie Droids something shiny, and give Old Rivet a night light.",
        "tries": [],
        "villains": [
          {
            "name": "Magpie Droids",
            "ends": "They chase anything that is shinier than the Teapot."
          }
        ],
        "moveOn": "When the baby is out, or after 10 minutes. She follows the ship.",
        "stays": [
          "Old Rivet"
        ],
        "sets": "you met Old Rivet",
        "steps": [
          {
            "ask": "His Magpie Droids have seen your shiny spoons. Here they come!",
            "against": "Magpie Droids",
            "tries": [
              {
                "say": "Shoo them with the guns",
                "how": "fight",
                "works": "{hero} fires, and stolen bottle tops scatter like stars.",
                "but": "But some of them hit the ship.",
                "miss": "The Magpies catch the shots, because they are shiny."
              },
              {
                "say": "Race through the wrecks",
                "how": "stunt",
                "works": "{hero} zips in at a porthole and out of a funnel. The Magpies crash!",
                "but": "It was a very sooty funnel.",
                "miss": "{hero} flies round in a circle."
              },
              {
                "say": "Throw out the best spoon",
                "works": "{hero} flings it, twinkling, and half of the flock goes after it."
              }
            ],
            "warning": "Pecking at the lid",
            "trouble": "Pinched",
            "done": "The Magpies spot a distant star, and all go off to steal it."
          },
          {
            "ask": "Old Rivet folds his arms. “No! I NEED my lamp.” How will you change his mind?",
            "tries": [
              {
                "say": "Find out why he needs it",
                "how": "sense",
                "at": "Old Rivet",
                "works": "{hero} sees him shiver at the shadows. He is afraid of the dark!",
                "but": "He is very embarrassed about it.",
                "miss": "{hero} decides that he just likes pink."
              },
              {
                "say": "Make him a night light",
                "how": "fix",
                "works": "{hero} puts the fridge light in a jam jar. His eyes go wide.",
                "but": "Now you cannot find the milk.",
                "miss": "It lights up once, and goes “phut”."
              },
              {
                "say": "Say that she misses home",
                "how": "talk",
                "at": "Old Rivet",
                "works": "“She has a grandfather,” says {hero}. A drop of oil runs down his cheek.",
                "but": "But then he tells you all about his own.",
                "miss": "“And I have a lamp,” says Old Rivet."
              }
            ],
            "warning": "Reeling in",
            "trouble": "Hooked",
            "done": "“Oh, take her,” he sniffs. “Just leave me a little light. And shout if you need a magnet.”"
          },
          {
            "ask": "The door of the hold has rusted shut. Get it open!",
            "tries": [
              {
                "say": "Tow it off",
                "how": "stunt",
                "works": "{hero} hooks on, and roars away. A hinge goes ping!",
                "but": "It pings straight at the ship.",
                "miss": "{hero} tows the whole wreck along."
              },
              {
                "say": "Pour hot tea on the rust",
                "how": "fix",
                "works": "{hero} pours, and the rust fizzes away.",
                "but": "But the fumes are dreadful.",
                "miss": "Now the door is rusty and wet."
              },
              {
                "say": "Get the baby to push",
                "how": "talk",
                "at": "The baby whale",
                "works": "“Use your bottom!” calls {hero}. BUMP goes the door.",
                "but": "It bumps the Teapot too.",
                "miss": "She pushes the wrong wall."
              }
            ],
            "warning": "The wreck is turning",
            "trouble": "Flying junk",
            "done": "Out she tumbles, and nuzzles the Teapot. She thinks that it is her mum!"
          }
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
            "kind": "place",
            "label": "Old Rivet",
            "intent": {
              "type": "add-threat",
              "name": "Old Rivet",
              "rank": "npc",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Magpie Droids",
            "intent": {
              "type": "add-threat",
              "name": "Magpie Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": true
            }
          },
          {
            "kind": "soft",
            "label": "Pecking at the lid",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Tap, tap, tap. They are undoing the Teapot’s lid."
            }
          },
          {
            "kind": "soft",
            "label": "Reeling in",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Old Rivet starts to swing his fishing rod. It has a magnet on the end."
            }
          },
          {
            "kind": "soft",
            "label": "The wreck is turning",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The old wreck groans, and begins to roll over."
            }
          },
          {
            "kind": "hard",
            "label": "Pinched",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "A Magpie flies off with the shiniest bit of your guns."
            }
          },
          {
            "kind": "hard",
            "label": "Hooked",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "CLONK! The magnet grabs the Teapot, and gives it a shake. What breaks?"
            }
          },
          {
            "kind": "hard",
            "label": "Flying junk",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A rusty bath sails in at the window, and lands on you."
            }
          },
          {
            "kind": "temptation",
            "label": "Just take her",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Why talk to a heap of rust? Crush him, and take her.",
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
        "read": "The Gulper is as big as a moon, and most of it is mouth. Its jaws creak open and begin to suck in the whole herd. Your screen flickers. “I am Admiral Sprocket,” says a very small droid on a very tall chair. “I have calculated that you cannot win.” You are being pulled in too!",
        "secret": "A big switch dangles at the back of the Gulper’s throat: tickle it and the ship sneezes everything out. The red button calls the whales to push together. Fill the countdown on each miss. If it fills, everyone is swallowed.",
        "withoutFighting": "Tickle the switch, whistle up the whales, or tell the Admiral that he has got his sums wrong. He has to stop and check.",
        "tries": [],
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
        "moveOn": "When the herd is free, or the countdown is full. Then pick the ending that fits.",
        "stays": [
          "The baby whale"
        ],
        "memories": [
          {
            "if": "late",
            "text": "Your radio crackles. “I have been expecting you.”"
          }
        ],
        "steps": [
          {
            "ask": "The Gulper’s teeth are droids, and they are flying out to bite you!",
            "against": "Tooth Droids",
            "tries": [
              {
                "say": "Shoot its teeth out",
                "how": "fight",
                "works": "Plink, plink, plink! {hero} leaves a great big gap.",
                "but": "But one tooth sticks in the ship.",
                "miss": "{hero} only gives them a good clean."
              },
              {
                "say": "Fire the sugar bowl",
                "how": "fix",
                "works": "{hero} sprays sugar, and the teeth get terrible toothache.",
                "but": "But now the controls are sticky.",
                "miss": "{hero} fires toothpaste by mistake. They feel wonderful."
              },
              {
                "say": "Shout for Old Rivet",
                "works": "{hero} shouts. A huge magnet swings by, and collects a row of teeth!",
                "if": "you met Old Rivet"
              },
              {
                "say": "Throw comet snowballs",
                "works": "There is still snow on the roof. {hero} throws it, and the teeth chatter to bits!",
                "if": "you went to the comets"
              }
            ],
            "warning": "The baby is slipping",
            "trouble": "Chomp",
            "done": "The rest of the teeth go off to find a dentist."
          },
          {
            "ask": "The whales are sliding towards the mouth. Help them to hold on!",
            "tries": [
              {
                "say": "Blow the Teapot’s whistle",
                "works": "WHEEEE! {hero} presses the button, and a hundred lights turn towards you.",
                "if": "you found the whistle"
              },
              {
                "say": "Call the whales together",
                "how": "talk",
                "works": "“Hold tails!” calls {hero}. The whales make a long, bright chain.",
                "but": "But the Teapot is on the end of it.",
                "miss": "The whales all ask “What?” at once."
              },
              {
                "say": "Push the slowest ones",
                "how": "stunt",
                "works": "{hero} nudges the little ones clear, one by one.",
                "but": "Whales are heavier than they look.",
                "miss": "{hero} bounces off a tummy."
              },
              {
                "say": "Block a nostril",
                "how": "fix",
                "works": "{hero} stuffs the tea cosy up the Gulper’s nose. It splutters.",
                "but": "You will not want that back.",
                "miss": "The Gulper sniffs up the tea cosy, and wants more."
              }
            ],
            "warning": "Suck harder",
            "trouble": "The goo cannon",
            "done": "The herd is holding on, but not for long. Far down the Gulper’s throat, something wobbles."
          },
          {
            "ask": "“Impossible!” cries the Admiral. “Full power!” It is now or never.",
            "against": "Admiral Sprocket",
            "tries": [
              {
                "say": "Tickle the dangly switch",
                "how": "stunt",
                "works": "{hero} flies right in, and tickles. “Aah… aaah…” goes the Gulper.",
                "but": "It is very wet in there.",
                "miss": "{hero} tickles the wrong bit. It only giggles."
              },
              {
                "say": "Help him with his sums",
                "how": "talk",
                "works": "“Stars make more power than whales,” says {hero}. He starts counting on his fingers.",
                "but": "But he makes you show your working.",
                "miss": "“I am NEVER wrong,” he says, and turns the radio off.",
                "sets": "he checked his sums"
              },
              {
                "say": "Blast his tall chair",
                "how": "fight",
                "works": "{hero} shoots a leg off the chair. It wobbles wildly.",
                "but": "But it falls your way.",
                "miss": "The chair is on wheels."
              }
            ],
            "warning": "A dangly switch",
            "trouble": "The big tongue",
            "done": "“AAAH-CHOOO!” The Gulper sneezes, and the whales are blown free!"
          },
          {
            "against": "Admiral Sprocket",
            "tries": [],
            "done": "“Oh,” says the Admiral. “You were right. Nobody has ever helped me with my sums before.”",
            "exit": "friend",
            "if": "he checked his sums"
          },
          {
            "against": "Admiral Sprocket",
            "tries": [],
            "done": "The Admiral zooms away on his chair, shouting, “I forgot to carry the one!”",
            "exit": "flees",
            "unless": "he checked his sums"
          }
        ],
        "late": "The great jaws close. GULP. Everything goes dark.",
        "question": "How did it end?",
        "ways": [
          {
            "to": "swallowed",
            "if": "late"
          },
          {
            "to": "the-lighthouse",
            "if": "he checked his sums"
          },
          {
            "to": "the-way-home"
          }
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
              "size": 5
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
            "kind": "soft",
            "label": "Suck harder",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "“More suction!” squeaks the Admiral. Your hats fly off."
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
            "kind": "hard",
            "label": "The big tongue",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A metal tongue slaps the Teapot, and you bounce round the cabin."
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
          }
        ]
      },
      {
        "id": "the-way-home",
        "title": "The Way Home",
        "backdrop": "space",
        "mood": {
          "weather": "sparkles"
        },
        "read": "The whales line up in two shining rows, all the way home, and you fly down the middle. The baby does a somersault, and swims off to her grandfather. She leaves something warm and glowing in the Teapot’s spout. It is a pearl!",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you promised",
            "text": "“You kept your promise,” sings Grandfather Glow."
          },
          {
            "if": "resisted",
            "text": "The Jedi’s light was the brightest of all."
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "the-lighthouse",
        "title": "The Biggest Lighthouse",
        "backdrop": "space",
        "mood": {
          "tint": "gold"
        },
        "read": "The Admiral covers the Gulper in sun panels, and turns it into a lighthouse. Now the whales have a place to rest, and he has a hundred friends to count. The baby swims off to her grandfather, and leaves you a glowing pearl.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you met Old Rivet",
            "text": "Old Rivet moves in too. It is never dark there."
          },
          {
            "if": "you promised",
            "text": "“You kept your promise,” sings Grandfather Glow."
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "swallowed",
        "title": "A Light in the Dark",
        "backdrop": "cave",
        "mood": {
          "weather": "sparkles"
        },
        "read": "You have been swallowed, whales and all. But one by one the whales light up, and they sing you lullabies until the Republic fleet arrives with a giant tin opener. The Admiral has escaped, and the Teapot is in two pieces. Still, nobody was alone in the dark, because you stayed.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you promised",
            "text": "“You did your best,” sings Grandfather Glow. “That was the promise.”"
          }
        ],
        "ending": "lost",
        "cues": [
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
        "read": "In the middle of the empty desert lies a long red carpet. It leads to a door in a cliff, guarded by droids in bow ties. A round little robot rolls up, throwing confetti. “Welcome to the trap!” she says. “Party! I meant party. I am Oops-3. Only the greatest hero may go in.”",
        "secret": "Darth Velvet has built a machine that runs on quarrels, and wants the heroes to squabble. Her greeter, Oops-3, is hopeless at lying and would love a kinder job. Any answer opens the door, but “all of us” makes her light up. If real feelings get hurt, pause and say that it is the villain’s trick.",
        "withoutFighting": "Say “all of us”, dress up as the caterers, or just ask Oops-3 where the back door is.",
        "tries": [],
        "villains": [
          {
            "name": "Bow-tie Droids",
            "ends": "They run off to change when half have fallen, or if their ties get dirty."
          }
        ],
        "moveOn": "When everyone is inside, or after 8 minutes. Oops-3 comes along, unless they were unkind to her.",
        "steps": [
          {
            "ask": "Oops-3 gets out her list. “Well? Who is the greatest?”",
            "tries": [
              {
                "say": "Say “All of us!”",
                "at": "Oops-3",
                "works": "Oops-3 stares at {hero}. “Nobody has ever said THAT before.” She lights up pink.",
                "sets": "Oops-3 likes you"
              },
              {
                "say": "See if she is fibbing",
                "how": "sense",
                "at": "Oops-3",
                "works": "{hero} gives her a look. “There are no prisoners downstairs!” she blurts.",
                "but": "Then she sets off her own alarm.",
                "miss": "{hero} gets an eyeful of confetti."
              },
              {
                "say": "Say that she is the greatest",
                "how": "talk",
                "at": "Oops-3",
                "works": "“Me?” she says. {hero} nods, and she spins with joy.",
                "but": "She spins over somebody’s foot.",
                "miss": "“I am not on the list,” she says sadly.",
                "sets": "Oops-3 likes you"
              }
            ],
            "warning": "A sandstorm",
            "trouble": "The cloakroom",
            "done": "“Oh, just come in, all of you,” says Oops-3. “I never liked this job.”"
          },
          {
            "ask": "The guards bar the way. “You are not smart enough for this party.”",
            "against": "Bow-tie Droids",
            "tries": [
              {
                "say": "Knock their ties off",
                "how": "fight",
                "works": "{hero} sends bow ties whirling like propellers.",
                "but": "One whirls up a nose.",
                "miss": "A guard bows politely, and the blow goes over his head."
              },
              {
                "say": "Crawl under the carpet",
                "how": "sneak",
                "works": "The guards salute the passing lump. It is {hero}.",
                "but": "But a guard treads on the lump.",
                "miss": "{hero} comes out at the wrong end."
              },
              {
                "say": "Say that their ties are wonky",
                "how": "talk",
                "works": "{hero} tuts. The guards rush about, looking for a mirror.",
                "but": "But they use {hero} as the mirror.",
                "miss": "“They are MEANT to be like that.”"
              }
            ],
            "warning": "Out come the combs",
            "trouble": "Combed",
            "done": "A speck of dust lands on a tie. The guards scream, and run off to change."
          },
          {
            "ask": "The carpet rears up like a snake. It wants to roll you up!",
            "tries": [
              {
                "say": "Ride it like a surfboard",
                "how": "stunt",
                "works": "{hero} jumps on, and rides it up and down until it is puffed out.",
                "but": "Carpet burns!",
                "miss": "The carpet tosses {hero} like a pancake."
              },
              {
                "say": "Pull its loose thread",
                "how": "fix",
                "works": "{hero} pulls and pulls. The carpet gets shorter and shorter.",
                "but": "But {hero} is now a ball of wool.",
                "miss": "The thread was part of a sleeve."
              },
              {
                "say": "Wipe your feet nicely",
                "how": "talk",
                "works": "{hero} does, and says thank you. The carpet purrs.",
                "but": "It is so pleased that it gives a big squeeze.",
                "miss": "{hero} wipes off something horrid."
              }
            ],
            "warning": "The carpet twitches",
            "trouble": "Rolled up",
            "done": "The carpet flops down flat. Behind the door, one stair goes down and another goes up."
          }
        ],
        "question": "Which stair will you take?",
        "ways": [
          {
            "label": "Down, to the whispering",
            "to": "fibbing-echoes"
          },
          {
            "label": "Up, to the music",
            "to": "musical-chairs"
          }
        ],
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
            "label": "10 Bow-tie Droids",
            "intent": {
              "type": "add-threat",
              "name": "Bow-tie Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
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
            "kind": "soft",
            "label": "Out come the combs",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The guards take out some very sharp combs."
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
            "kind": "hard",
            "label": "Combed",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Two guards grab you, and comb you until it hurts."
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
        "read": "The door booms shut. You are in a cave of purple crystals, with stepping stones across a bubbling pool of slime. “Hello?” someone calls. “You smell of socks!” says the echo, in a friend’s voice. But nobody said a word! The crystals glow brighter, and the first stone starts to sink.",
        "secret": "The echoes are Parrot Droids, hiding on the ceiling. Keep their insults silly, and about the heroes, never the players. Cross words sink the stones. Each kind thing that a hero says about someone else raises one. The slime is only warm and smelly.",
        "withoutFighting": "Pay each other compliments until the stones make a path, or give the Parrots a tongue-twister to copy.",
        "tries": [],
        "villains": [
          {
            "name": "Parrot Droids",
            "ends": "They fizzle and drop once every hero has said something kind."
          }
        ],
        "moveOn": "When everyone is over the slime, or after 10 minutes. Bring back anyone who is separated.",
        "sets": "you made friends with an echo",
        "steps": [
          {
            "ask": "Rude words sink the stones. Can you raise them again?",
            "tries": [
              {
                "say": "Say something kind",
                "works": "{hero} says the nicest thing that you have ever heard. Ping! Up comes a stone."
              },
              {
                "say": "Laugh at the rude echo",
                "how": "talk",
                "works": "“I LIKE socks!” laughs {hero}. The echo is lost for words.",
                "but": "But it thinks of a ruder one.",
                "miss": "“And you have a face like a turnip!” says the echo. That one stings."
              },
              {
                "say": "Listen for the real voice",
                "how": "sense",
                "works": "{hero} listens hard. It is coming from the ceiling!",
                "but": "Something drips down from there, too.",
                "miss": "{hero} is sure that it was the slime."
              }
            ],
            "warning": "Another fib",
            "trouble": "Down the slime slide",
            "done": "The stones bob up in a row. And look! The ceiling is covered in Parrot Droids."
          },
          {
            "ask": "The Parrots dive at you, squawking fibs.",
            "against": "Parrot Droids",
            "tries": [
              {
                "say": "Swat the Parrots",
                "how": "fight",
                "works": "Squawk! {hero} knocks them into the slime.",
                "but": "It makes a mighty splash.",
                "miss": "“Missed me! Missed me!” they sing."
              },
              {
                "say": "Give them a tongue-twister",
                "how": "talk",
                "works": "“Six slick Sith sip slime,” says {hero}. Their beaks jam.",
                "but": "So does the tongue of {hero}.",
                "miss": "They say it perfectly, and backwards."
              },
              {
                "say": "Switch them to Nice",
                "how": "fix",
                "works": "{hero} flips a switch. “Lovely socks!” one squawks, and it spreads.",
                "but": "But they do go on about it.",
                "miss": "{hero} switches them to Loud."
              }
            ],
            "warning": "A metal feather",
            "trouble": "A falling crystal",
            "done": "The Parrots run out of fibs, and flutter off to think of some more."
          },
          {
            "ask": "Now cross the stones. They are small, wobbly and a long way apart.",
            "tries": [
              {
                "say": "Hop across really fast",
                "how": "stunt",
                "works": "Hop, hop, wobble, hop! {hero} shows everyone the way.",
                "but": "The last hop is a splash.",
                "miss": "Hop, hop, wobble, plop."
              },
              {
                "say": "Make stilts from crystals",
                "how": "fix",
                "works": "{hero} strides about, lifting friends over the gaps.",
                "but": "One stilt is shorter than the other.",
                "miss": "The stilts slowly sink, with {hero} on top."
              },
              {
                "say": "All hold hands",
                "works": "{hero} holds out a hand, and the stones slide closer together."
              }
            ],
            "warning": "A big bubble",
            "trouble": "Slimed",
            "done": "You are over! “Good luck,” whispers one small, real echo."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "10 Parrot Droids",
            "intent": {
              "type": "add-threat",
              "name": "Parrot Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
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
            "kind": "soft",
            "label": "A big bubble",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A bubble as big as a house is swelling under the middle stone."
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
            "kind": "hard",
            "label": "Slimed",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "The bubble bursts, and your weapon slips from your slimy fingers."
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
        "id": "musical-chairs",
        "title": "Musical Chairs",
        "backdrop": "cantina",
        "mood": {
          "tint": "purple"
        },
        "read": "You climb into a glittering ballroom. A band is playing, and golden chairs are galloping round in a ring. There is one chair too few. “When the music stops,” booms a voice, “the slowest hero goes down the chute!” A very small stool peeps out from behind the curtain.",
        "secret": "The game is meant to make the heroes shove each other. Nothing in the rules says that they cannot share a chair. Titch the stool is never allowed to play.",
        "withoutFighting": "Share the chairs, keep the music going, or dance the Disco Droids off their feet.",
        "tries": [],
        "villains": [
          {
            "name": "Disco Droids",
            "ends": "They stop as soon as somebody dances better."
          }
        ],
        "moveOn": "When they have reached the far door, or after 10 minutes.",
        "stays": [
          "Titch the stool"
        ],
        "sets": "you let Titch play",
        "steps": [
          {
            "ask": "The music is slowing down. How will you make sure that nobody is left out?",
            "tries": [
              {
                "say": "Let the little stool play",
                "at": "Titch the stool",
                "works": "{hero} waves, and Titch gallops in. That is one more seat!"
              },
              {
                "say": "Sit on each other’s laps",
                "how": "stunt",
                "works": "{hero} builds a wobbly tower of heroes, all on one chair.",
                "but": "But {hero} is at the bottom.",
                "miss": "The chair sees you coming, and bolts."
              },
              {
                "say": "Ask for a longer song",
                "how": "talk",
                "works": "“Do you know the one with a thousand verses?” asks {hero}. They do.",
                "but": "It is a dreadful song.",
                "miss": "The band plays the shortest song in the galaxy."
              }
            ],
            "warning": "The chute opens",
            "trouble": "Down the chute",
            "done": "The music stops, and everyone has a seat. “That is not FAIR!” booms the voice."
          },
          {
            "ask": "Disco Droids spin onto the floor, with their elbows out.",
            "against": "Disco Droids",
            "tries": [
              {
                "say": "Dance into them, hard",
                "how": "fight",
                "works": "{hero} does the Windmill. Droids fly in all directions!",
                "but": "But {hero} cannot stop doing the Windmill.",
                "miss": "A droid grabs {hero} for a tango."
              },
              {
                "say": "Win the dance-off",
                "how": "stunt",
                "works": "{hero} spins upside down. The droids’ jaws drop off.",
                "but": "Something went rip, though.",
                "miss": "{hero} has two left feet today."
              },
              {
                "say": "Speed the music up",
                "how": "fix",
                "works": "{hero} turns a knob, and the droids dance until they smoke.",
                "but": "Your own feet join in.",
                "miss": "{hero} slows it down, and gets a slow dance."
              }
            ],
            "warning": "The conga",
            "trouble": "A pointy elbow",
            "done": "The Disco Droids limp off to take their shoes off."
          },
          {
            "ask": "The glitter ball drops from the ceiling, and rolls after you. Get to the door!",
            "tries": [
              {
                "say": "Run on top of it",
                "how": "stunt",
                "works": "{hero} scampers on the ball like a circus bear, and steers it wide.",
                "but": "Getting off is the hard part.",
                "miss": "{hero} goes up, over and under."
              },
              {
                "say": "Build a ramp of tables",
                "how": "fix",
                "works": "{hero} props up the tables. The ball shoots off sideways.",
                "but": "The cake was on one of them.",
                "miss": "It is a fine ramp, and the ball goes round it."
              },
              {
                "say": "Ride the chairs",
                "how": "talk",
                "works": "“Giddy-up!” cries {hero}, and the chairs come galloping.",
                "but": "Chairs are very bumpy.",
                "miss": "The chairs only understand “Sit”."
              }
            ],
            "warning": "Dazzled",
            "trouble": "Flattened",
            "done": "You slam the door just in time. Titch waves a leg through the keyhole."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Titch the stool",
            "intent": {
              "type": "add-threat",
              "name": "Titch the stool",
              "rank": "npc",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Disco Droids",
            "intent": {
              "type": "add-threat",
              "name": "Disco Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The chute opens",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A hole opens in the floor. It smells of old cabbage."
            }
          },
          {
            "kind": "soft",
            "label": "The conga",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The droids are making a conga line, and it is coming your way."
            }
          },
          {
            "kind": "soft",
            "label": "Dazzled",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The ball flashes so brightly that you cannot see the door."
            }
          },
          {
            "kind": "hard",
            "label": "Down the chute",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "The music stops, and the floor swallows you. Wheee!"
            }
          },
          {
            "kind": "hard",
            "label": "A pointy elbow",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "You are twirled, dipped and dropped."
            }
          },
          {
            "kind": "hard",
            "label": "Flattened",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "The ball rumbles by, with your weapon stuck to it."
            }
          },
          {
            "kind": "temptation",
            "label": "Shove",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "One little shove, and the last chair is yours. Somebody has to lose.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Sit this one out (ends Angry)",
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
        "read": "Gold glitters everywhere. There is a gift for each of you, with your name on, and it is just what you always wanted. Beyond them, the three lost heroes float in giant bubbles, arguing about who is best. Purple sparks run from the bubbles into a pipe. Two stone guards turn their heads.",
        "secret": "Ask each player what their gift is, then tempt them with it. The gifts are only painted light. The prisoners are Master Dool, Captain Brag and a droid called Number One. A bubble pops when its prisoner says sorry. Freed, they warn that the Sith is weak when people help each other.",
        "withoutFighting": "The guards only chase people who hold a gift. Help the prisoners to make up, or turn off the bubble tap.",
        "tries": [],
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
        "memories": [
          {
            "if": "Oops-3 likes you",
            "text": "“Do not touch the presents,” whispers Oops-3. “I did not say that.”"
          }
        ],
        "steps": [
          {
            "ask": "The presents are calling your names. “Open me! Open me!” How will you get past?",
            "tries": [
              {
                "say": "Say “No, thank you”",
                "works": "{hero} says it politely. One present turns into an old turnip."
              },
              {
                "say": "Peep under the wrapping",
                "how": "sense",
                "works": "{hero} peeps. They are only painted light!",
                "but": "It was such a lovely one, too.",
                "miss": "It looks so real that {hero} starts to undo the bow."
              },
              {
                "say": "Run by with your eyes shut",
                "how": "stunt",
                "works": "{hero} runs straight through, and the presents burst like soap.",
                "but": "There was a pillar at the end.",
                "miss": "{hero} runs in a circle, back to the presents."
              }
            ],
            "warning": "An empty bubble",
            "trouble": "Bubbled",
            "done": "The last present goes “pff”, and sulks."
          },
          {
            "ask": "The stone guards step down from the wall. Crunch. Crunch.",
            "against": "Statue Droids",
            "tries": [
              {
                "say": "Topple a statue",
                "how": "fight",
                "works": "{hero} hits one at the ankles. Tim-ber!",
                "but": "It is a lot of statue to dodge.",
                "miss": "{hero} hits solid stone, and goes “boi-oi-oing”."
              },
              {
                "say": "Be a statue too",
                "how": "sneak",
                "works": "{hero} strikes a pose. The guards nod, and look elsewhere.",
                "but": "A pigeon lands on {hero}.",
                "miss": "{hero} gets an itch."
              },
              {
                "say": "Play musical statues",
                "how": "talk",
                "works": "“FREEZE!” shouts {hero}. They have never lost that game.",
                "but": "But you have to freeze too.",
                "miss": "“We have been playing it for nine hundred years.”"
              }
            ],
            "warning": "Stone knuckles",
            "trouble": "A stone fist",
            "done": "The guards climb back onto the wall, and pretend that nothing happened."
          },
          {
            "ask": "A bubble only pops when its prisoner says sorry. “Shan’t!” say all three.",
            "tries": [
              {
                "say": "Ask what they like in each other",
                "how": "talk",
                "at": "Lost heroes",
                "works": "“Well… he IS good at soup,” one tells {hero}. A bubble wobbles.",
                "but": "Then they argue about soup.",
                "miss": "“NOTHING!” they shout. At least they agree."
              },
              {
                "say": "Block up the pipe",
                "how": "fix",
                "works": "{hero} stuffs a turnip in it. The bubbles sag.",
                "but": "Upstairs, somebody shrieks.",
                "miss": "The turnip shoots out again, like a cannonball."
              },
              {
                "say": "Show them how to say sorry",
                "at": "Lost heroes",
                "works": "{hero} says sorry first, for nothing at all. The three go rather red."
              }
            ],
            "warning": "Humming upstairs",
            "trouble": "The purple spark",
            "done": "“Sorry.” Pop! “Sorry.” Pop! “Oh, all right. Sorry.” Pop! They run off to fetch your ship."
          }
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
            "kind": "soft",
            "label": "Stone knuckles",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "One guard cracks its knuckles. Gravel falls out."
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
            "kind": "hard",
            "label": "The purple spark",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A spark jumps from the pipe, and bites you on the bottom."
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
        "read": "A drum rolls. Curtains sweep back. There stands Darth Velvet, in a cloak so long that a troop of droids has to carry it. Behind her throbs the Squabble Engine. “One more quarrel,” she purrs, “and every friend in the galaxy falls out for ever.” She lights her red blade and holds out a single golden cup.",
        "secret": "She came second in a contest once, and never got over it. The cup is the Engine’s key: if everyone holds it together, the Engine bursts into confetti. Fill the countdown on each miss or giving in, and empty a step when someone helps a friend.",
        "withoutFighting": "Share the cup, run the Engine backwards, or award the prize to Oops-3. Or to Darth Velvet, who has never won anything.",
        "tries": [],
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
        "moveOn": "When the Engine stops, or the countdown is full. Let friends counsel anyone Tempted. Then pick the ending that fits.",
        "memories": [
          {
            "if": "gave in",
            "text": "“I felt one of you say yes to the Dark Side,” calls a silky voice. “Delicious.”"
          },
          {
            "if": "resisted",
            "text": "“One of you keeps saying no to me,” calls a silky voice. “How rude.”"
          }
        ],
        "steps": [
          {
            "ask": "Her droids run round you with the cloak. They are wrapping you up!",
            "against": "Cloak Droids",
            "tries": [
              {
                "say": "Cut your way out",
                "how": "fight",
                "works": "Snip, snap! {hero} leaves droids and velvet all over the floor.",
                "but": "There is fluff in everything.",
                "miss": "{hero} gets lost in the lining."
              },
              {
                "say": "Ask if their arms are tired",
                "how": "talk",
                "works": "“Ever so,” they tell {hero}. Several of them put the cloak down.",
                "but": "They put it down on {hero}.",
                "miss": "“We have no arms. Just pegs.”"
              },
              {
                "say": "Whistle for Titch",
                "works": "{hero} whistles. A tiny stool gallops in, and trips up a whole row!",
                "if": "you let Titch play"
              },
              {
                "say": "Whisper to the echo",
                "works": "“Home time!” whispers {hero}. The echo says it in Darth Velvet’s voice!",
                "if": "you made friends with an echo"
              }
            ],
            "warning": "Tighter and tighter",
            "trouble": "The trapdoor",
            "done": "The droids drop the cloak, and go off to rub their shoulders."
          },
          {
            "ask": "“Must I do everything myself?” She swishes towards you. Get that cup!",
            "against": "Darth Velvet",
            "tries": [
              {
                "say": "Duel with her",
                "how": "fight",
                "works": "Vumm! Kzzt! {hero} drives her back, step by step.",
                "but": "But she is very good at this.",
                "miss": "She yawns, and blocks it behind her back."
              },
              {
                "say": "Stand on her cloak",
                "how": "stunt",
                "works": "{hero} stamps. She stops with an “urk”.",
                "but": "Then she gives it a tug.",
                "miss": "She whips it away, and {hero} does a somersault."
              },
              {
                "say": "Find out why she is so cross",
                "how": "sense",
                "works": "{hero} spots a tiny medal on her collar. It says “Second”.",
                "but": "She sees {hero} looking.",
                "miss": "{hero} thinks that her shoes may be too tight."
              }
            ],
            "warning": "Crackling fingers",
            "trouble": "Purple lightning",
            "done": "The cup flies out of her hand, and lands at your feet. It has a great many handles."
          },
          {
            "ask": "The Engine is shaking. The cup is its key, and whoever takes it is the winner. What will you do?",
            "tries": [
              {
                "say": "All hold the cup together",
                "works": "{hero} makes sure that everybody has a handle, even Oops-3. The Engine hiccups."
              },
              {
                "say": "Give Darth Velvet a handle",
                "how": "talk",
                "at": "Darth Velvet",
                "works": "“You can win too,” says {hero}. She stares. Slowly, she puts out one finger.",
                "but": "Her nails are very sharp.",
                "miss": "“I do not SHARE,” she hisses.",
                "sets": "Darth Velvet won too"
              },
              {
                "say": "Run the Engine backwards",
                "how": "fix",
                "works": "{hero} swaps two pipes. It begins to suck the quarrels back in.",
                "but": "It sucks in a sleeve, too.",
                "miss": "{hero} makes it go faster."
              }
            ],
            "warning": "So many handles",
            "trouble": "The Engine grumbles",
            "done": "BANG! The Squabble Engine bursts into confetti."
          },
          {
            "against": "Darth Velvet",
            "tries": [],
            "done": "“I won,” whispers Darth Velvet. “I have never won.” Her red blade goes out.",
            "exit": "friend",
            "if": "Darth Velvet won too"
          },
          {
            "against": "Darth Velvet",
            "tries": [],
            "done": "A ton of confetti lands on Darth Velvet. A small voice underneath says, “I give up.”",
            "exit": "falls",
            "unless": "Darth Velvet won too"
          }
        ],
        "late": "DING! The Engine is full. A purple cloud rolls out across the stars.",
        "question": "How did it end?",
        "ways": [
          {
            "to": "the-great-grumble",
            "if": "late"
          },
          {
            "to": "joint-first",
            "if": "Darth Velvet won too"
          },
          {
            "to": "the-greatest-team"
          }
        ],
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
            "label": "10 Cloak Droids",
            "intent": {
              "type": "add-threat",
              "name": "Cloak Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The Squabble Engine is full",
            "intent": {
              "type": "add-clock",
              "name": "The Squabble Engine is full",
              "size": 5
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
            "kind": "soft",
            "label": "Tighter and tighter",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The cloak is up to your knees, and tightening."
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
            "label": "The Engine grumbles",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "A purple cloud puffs over you, and everything seems SO unfair."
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
          }
        ]
      },
      {
        "id": "the-greatest-team",
        "title": "The Greatest Team",
        "backdrop": "temple",
        "mood": {
          "time": "dawn"
        },
        "read": "The lost heroes are waiting with your ship. Darth Velvet is taken off to the Jedi Council, still picking confetti out of her ears. You look at the golden cup. The words on it have changed. Now they say: THE GREATEST TEAM IN THE GALAXY.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "Oops-3 likes you",
            "text": "Oops-3 gets a new job, at real parties."
          },
          {
            "if": "resisted",
            "text": "Underneath, in small letters, it says: “And well done for saying no.”"
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "joint-first",
        "title": "Joint First",
        "backdrop": "temple",
        "mood": {
          "weather": "sparkles"
        },
        "read": "It turns into a real party after all. Darth Velvet cuts up her cloak, and makes everybody a rosette that says FIRST. She says that you had better keep the cup, and that she might visit it on Tuesdays.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "Oops-3 likes you",
            "text": "“Welcome to the party!” says Oops-3. “I meant party! I really did!”"
          },
          {
            "if": "gave in",
            "text": "She takes the Jedi aside. “The Dark Side is not worth it, darling. Trust me.”"
          }
        ],
        "ending": "won",
        "cues": [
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
      },
      {
        "id": "the-great-grumble",
        "title": "The Great Grumble",
        "backdrop": "desert",
        "mood": {
          "time": "dusk"
        },
        "read": "Darth Velvet sweeps away with the cup, and for one whole day everyone in the galaxy is grumpy. Everyone, that is, except you. You share your sandwiches with the lost heroes. They share with somebody else. By bedtime, the grumble has worn right off. She will be furious.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "Oops-3 likes you",
            "text": "Oops-3 says that you were the greatest anyway. She cannot tell fibs."
          }
        ],
        "ending": "lost",
        "cues": [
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
    "id": "the-great-hush",
    "title": "The Great Hush",
    "pitch": "Countess Hush, part 1. Someone has stolen every sound on the noisiest planet in the galaxy.",
    "minutes": 45,
    "crawl": "Hullabaloo is the noisiest planet in the galaxy. Its birds play trumpets. Its puddles go BOING.\n\nBut this morning, nobody heard the alarm clocks. Nobody heard anything at all.\n\nThe Republic has sent its loudest heroes to find out why…",
    "scenes": [
      {
        "id": "silent-market",
        "title": "The Silent Market",
        "backdrop": "city",
        "read": "The market is full of people with their mouths wide open, and not one sound is coming out. Droids in fluffy slippers are catching the last few noises in jam jars. Only a little purple dragon is left. He opens his mouth, and out comes a doorbell. Ding-dong! The droids all turn round.",
        "secret": "The dragon is Fizz. He can copy any sound, so he is the last noise on the planet. Countess Hush has taken the rest to her tower. The heroes can still talk, because they have only just landed.",
        "withoutFighting": "The Slipper Droids chase any noise, so throw one somewhere else.",
        "tries": [],
        "villains": [
          {
            "name": "Slipper Droids",
            "ends": "They shuffle off after any louder noise."
          }
        ],
        "moveOn": "When they have Fizz and a ship, or after 10 minutes.",
        "steps": [
          {
            "ask": "The Slipper Droids are tiptoeing up on the dragon, with a big jar. Save him!",
            "against": "Slipper Droids",
            "tries": [
              {
                "say": "Knock them out of their slippers",
                "how": "fight",
                "works": "{hero} charges, and leaves a row of empty slippers.",
                "but": "They are very smelly slippers.",
                "miss": "{hero} skids on a slipper, and sails by."
              },
              {
                "say": "Throw a noise round the corner",
                "how": "sneak",
                "works": "{hero} lobs a squeaky toy. Droids pad off after it.",
                "but": "It was a favourite toy.",
                "miss": "The toy bounces back, squeaking."
              },
              {
                "say": "Say “Shh!” to them",
                "how": "talk",
                "works": "{hero} shushes them. They are so ashamed that they back away.",
                "but": "But they shush back, wetly.",
                "miss": "{hero} says it much too loudly."
              }
            ],
            "warning": "The lid comes off",
            "trouble": "Slippered",
            "done": "The Slipper Droids shuffle off, with their jars clinking."
          },
          {
            "ask": "The dragon is called Fizz. He can only speak in noises. Can you work out what he saw?",
            "tries": [
              {
                "say": "Listen to his noises",
                "how": "sense",
                "at": "Fizz",
                "works": "Clip-clop. Swish. “SHHH!” {hero} understands: a tall lady, in high heels!",
                "but": "He does the “SHHH!” right in your ear.",
                "miss": "Moo. Splash. Honk. {hero} is none the wiser."
              },
              {
                "say": "Teach him a new noise",
                "at": "Fizz",
                "works": "{hero} blows a raspberry. Fizz thinks that it is the best thing ever.",
                "sets": "Fizz knows the raspberry"
              },
              {
                "say": "Play charades",
                "how": "talk",
                "at": "Fizz",
                "works": "{hero} guesses it: two words, a very high tower!",
                "but": "But it takes eleven guesses.",
                "miss": "{hero} guesses “banana”, every time."
              }
            ],
            "warning": "Fizz is upset",
            "trouble": "A hot hiccup",
            "done": "It was Countess Hush! She has taken all the sounds to her tower on the mountain."
          },
          {
            "ask": "You need a ship. The only one left is the Rusty Kazoo, and she will not go without a tune.",
            "tries": [
              {
                "say": "Hum into the fuel tank",
                "how": "talk",
                "works": "{hero} hums, and the needle creeps up.",
                "but": "It makes your lips go numb.",
                "miss": "{hero} hums something sad, and the ship droops."
              },
              {
                "say": "Clear out the pipes",
                "how": "fix",
                "works": "{hero} pokes out nine years of fluff and one sandwich.",
                "but": "The sandwich was not empty.",
                "miss": "{hero} gets an arm stuck, up to the shoulder."
              },
              {
                "say": "Let Fizz do an engine noise",
                "at": "Fizz",
                "works": "{hero} holds him up. “BRRRM!” says Fizz. The ship gets the idea."
              }
            ],
            "warning": "Slippers on the stairs",
            "trouble": "Backfire",
            "done": "Zzzoot-de-doo! The Rusty Kazoo buzzes into life. She is yours!"
          }
        ],
        "question": "How will you reach the tower?",
        "ways": [
          {
            "label": "Through the Bell Forest",
            "to": "bell-forest"
          },
          {
            "label": "Over the Drum Desert",
            "to": "drum-desert"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Fizz",
            "intent": {
              "type": "add-threat",
              "name": "Fizz",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Slipper Droids",
            "intent": {
              "type": "add-threat",
              "name": "Slipper Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "The Rusty Kazoo",
            "intent": {
              "type": "add-ship",
              "name": "The Rusty Kazoo",
              "crew": []
            }
          },
          {
            "kind": "soft",
            "label": "The lid comes off",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A droid unscrews the biggest jar. It starts to suck."
            }
          },
          {
            "kind": "soft",
            "label": "Fizz is upset",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Fizz starts to go off like a fire alarm."
            }
          },
          {
            "kind": "soft",
            "label": "Slippers on the stairs",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "You feel, more than hear, a great many slippers coming back."
            }
          },
          {
            "kind": "hard",
            "label": "Slippered",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A flying slipper gets you right on the ear."
            }
          },
          {
            "kind": "hard",
            "label": "A hot hiccup",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Fizz hiccups, and sets fire to your eyebrows."
            }
          },
          {
            "kind": "hard",
            "label": "Backfire",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "The Kazoo backfires, and blows your weapon over a wall."
            }
          },
          {
            "kind": "temptation",
            "label": "Let them have him",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "That noise is SO annoying. Let them put him in a jar. Just for a bit.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "bell-forest",
        "title": "The Bell Forest",
        "backdrop": "jungle",
        "mood": {
          "time": "dawn"
        },
        "read": "The trees here grow bells instead of fruit, and every bell has been stuffed with cotton wool. You land to let the Kazoo cool down. A huge owl in earmuffs is stuck in a cotton wool web. Up above, something with a lot of legs is knitting.",
        "secret": "Dong the owl is the forest’s bell-ringer. Once free, she will ring for the heroes whenever they ask.",
        "withoutFighting": "The Knitting Droids stop to count if anyone says numbers at them.",
        "tries": [],
        "villains": [
          {
            "name": "Knitting Droids",
            "ends": "They give up when they lose count."
          }
        ],
        "moveOn": "When the great bell is clear, or after 8 minutes.",
        "stays": [
          "Dong the owl"
        ],
        "sets": "Dong is your friend",
        "steps": [
          {
            "ask": "Knitting Droids drop down on threads. They want to make you into cushions!",
            "against": "Knitting Droids",
            "tries": [
              {
                "say": "Snip their threads",
                "how": "fight",
                "works": "Snip! {hero} drops them on their heads.",
                "but": "One drops on {hero}.",
                "miss": "{hero} swings, and comes out wearing a cardigan."
              },
              {
                "say": "Make them lose count",
                "how": "talk",
                "works": "“Nine, four, twelvety!” shouts {hero}. Their needles tangle.",
                "but": "Now {hero} cannot count either.",
                "miss": "They just knit faster."
              },
              {
                "say": "Run off with their wool",
                "how": "stunt",
                "works": "{hero} grabs an end and runs. They spin like tops!",
                "but": "There is a tree in the way.",
                "miss": "It is the wrong end, and {hero} is reeled in."
              }
            ],
            "warning": "Measured up",
            "trouble": "Knitted",
            "done": "The Knitting Droids unravel, and roll away."
          },
          {
            "ask": "Now for the owl. The more she flaps, the more stuck she gets.",
            "tries": [
              {
                "say": "Climb up to her",
                "how": "stunt",
                "works": "{hero} shins up the tree, and frees a wing.",
                "but": "The wing is very pleased, and very strong.",
                "miss": "{hero} sticks to the web, right beside her."
              },
              {
                "say": "Lift an earmuff and say hello",
                "how": "talk",
                "at": "Dong the owl",
                "works": "“We are friends,” says {hero}. She stops flapping.",
                "but": "But she wants a cuddle, with claws.",
                "miss": "She says “Who?” {hero} says it again. She says “Who?”"
              },
              {
                "say": "Wind up the wool",
                "how": "fix",
                "works": "{hero} makes a winder from a stick. The web shrinks.",
                "but": "It makes a very heavy ball.",
                "miss": "{hero} winds it on, and not off."
              }
            ],
            "warning": "The branch bends",
            "trouble": "A wing in the face",
            "done": "The owl flops free. Her name is Dong, and she points sadly at the biggest bell of all."
          },
          {
            "ask": "The great bell is packed tight with wool. Can you make it ring?",
            "tries": [
              {
                "say": "Swing on the rope",
                "how": "stunt",
                "works": "{hero} swings high, and clouds of wool puff out.",
                "but": "Rope burns!",
                "miss": "The rope lifts {hero} up, and forgets to come down."
              },
              {
                "say": "Crawl inside",
                "how": "sneak",
                "works": "{hero} burrows in, and kicks out the stuffing.",
                "but": "It gets up your nose.",
                "miss": "It is so cosy that {hero} nearly nods off."
              },
              {
                "say": "Let Fizz show it how",
                "at": "Fizz",
                "works": "{hero} nods. “BONG!” says Fizz, and the bell shivers."
              }
            ],
            "warning": "It starts to swing",
            "trouble": "Under the bell",
            "done": "BONNNG! It is the first sound in the forest all day. Dong will ring it whenever you call."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Dong the owl",
            "intent": {
              "type": "add-threat",
              "name": "Dong the owl",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "5 Knitting Droids",
            "intent": {
              "type": "add-threat",
              "name": "Knitting Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 5,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "Measured up",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A droid runs a tape measure round your middle."
            }
          },
          {
            "kind": "soft",
            "label": "The branch bends",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The branch that holds the web is starting to crack."
            }
          },
          {
            "kind": "soft",
            "label": "It starts to swing",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The great bell is swinging, and you are underneath."
            }
          },
          {
            "kind": "hard",
            "label": "Knitted",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "heroes": [
                "$hero"
              ],
              "text": "Clickety-click! You are knitted into a bag, and hung on a branch."
            }
          },
          {
            "kind": "hard",
            "label": "A wing in the face",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "She gives one huge flap, and you are in the way of it."
            }
          },
          {
            "kind": "hard",
            "label": "Under the bell",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "The bell drops over you like a cup over a spider."
            }
          },
          {
            "kind": "temptation",
            "label": "Rip it all down",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Being careful is so slow. Tear the whole forest down.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Lie in the cotton wool (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "drum-desert",
        "title": "The Drum Desert",
        "backdrop": "desert",
        "read": "The sand here is stretched as tight as a drum, so you have to land and bounce. In the middle sits a sad young elephant called Boom, with pillows tied to her feet. She has not had a good stamp all day. Behind her, a line of droids is unrolling a thick, thick carpet.",
        "secret": "Boom’s stamping can shake the whole planet. Once her feet are free, she will stamp for the heroes whenever they ask.",
        "withoutFighting": "Bounce over the Carpet Droids, or tell them that it is the wrong colour.",
        "tries": [],
        "villains": [
          {
            "name": "Carpet Droids",
            "ends": "They leave if anyone complains about the pattern."
          }
        ],
        "moveOn": "When they have crossed the dunes, or after 8 minutes.",
        "stays": [
          "Boom the elephant"
        ],
        "sets": "Boom is your friend",
        "steps": [
          {
            "ask": "The Carpet Droids are going to carpet right over you!",
            "against": "Carpet Droids",
            "tries": [
              {
                "say": "Bounce on their heads",
                "how": "fight",
                "works": "Boing, clonk! Boing, clonk! {hero} is having a lovely time.",
                "but": "One of them has a pointy head.",
                "miss": "{hero} bounces too high, and comes down too late."
              },
              {
                "say": "Say that it is the wrong colour",
                "how": "talk",
                "works": "“We ordered green,” says {hero}. They check their papers.",
                "but": "But they make {hero} look at samples.",
                "miss": "“It is green on the other side.”"
              },
              {
                "say": "Pull the rug from under them",
                "how": "stunt",
                "works": "{hero} gives one tug, and up go their feet.",
                "but": "And up goes a lot of dust.",
                "miss": "{hero} is standing on it."
              }
            ],
            "warning": "The big roll",
            "trouble": "Under the carpet",
            "done": "The droids roll up their carpet, and go off to do a different desert."
          },
          {
            "ask": "Boom’s pillows are tied on with terrible knots, and she is very ticklish.",
            "tries": [
              {
                "say": "Undo the knots",
                "how": "fix",
                "works": "Over, under, through. {hero} gets one foot out.",
                "but": "It lands on a toe.",
                "miss": "{hero} is now tied to an elephant."
              },
              {
                "say": "Take her mind off it",
                "how": "talk",
                "at": "Boom the elephant",
                "works": "{hero} asks about her favourite buns. She forgets to wriggle.",
                "but": "But she dribbles.",
                "miss": "{hero} says the word “tickle”."
              },
              {
                "say": "Let the feathers out",
                "how": "sneak",
                "works": "{hero} makes a little hole, and a pillow goes flat.",
                "but": "Atishoo!",
                "miss": "{hero} tickles her with a feather, by mistake."
              }
            ],
            "warning": "She starts to giggle",
            "trouble": "Sat on",
            "done": "The last pillow flies off. Boom lifts one foot, and grins."
          },
          {
            "ask": "BOOM! The whole desert bounces, and up you all go. Get back to your ship!",
            "tries": [
              {
                "say": "Somersault to the hatch",
                "how": "stunt",
                "works": "{hero} does three flips, and holds the hatch open.",
                "but": "It shuts on a finger.",
                "miss": "{hero} does three flips, and lands on a cactus."
              },
              {
                "say": "Bounce in time",
                "how": "sense",
                "works": "{hero} finds the beat, and calls it out for everyone.",
                "but": "It is a very fast beat.",
                "miss": "{hero} is always going up when the ship is coming down."
              },
              {
                "say": "Hold on to Fizz",
                "at": "Fizz",
                "works": "{hero} grabs his tail. He makes a helicopter noise, and it seems to help."
              }
            ],
            "warning": "Higher and higher",
            "trouble": "Shaken loose",
            "done": "You all plop into your seats. Boom will stamp whenever you call."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Boom the elephant",
            "intent": {
              "type": "add-threat",
              "name": "Boom the elephant",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "5 Carpet Droids",
            "intent": {
              "type": "add-threat",
              "name": "Carpet Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 5,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The big roll",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A roll of carpet as tall as a house is coming your way."
            }
          },
          {
            "kind": "soft",
            "label": "She starts to giggle",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Boom is wobbling. She is going to sit down."
            }
          },
          {
            "kind": "soft",
            "label": "Higher and higher",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The next bounce is going to be a very big one."
            }
          },
          {
            "kind": "hard",
            "label": "Under the carpet",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You are swept under the carpet, and tacked in."
            }
          },
          {
            "kind": "hard",
            "label": "Sat on",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "She sits down. You are where she sits."
            }
          },
          {
            "kind": "hard",
            "label": "Shaken loose",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "Everything flies out of your pockets, and your weapon goes furthest."
            }
          },
          {
            "kind": "temptation",
            "label": "Frighten her",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "She would soon stamp if you scared her. Go on. Roar.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Empty the sand out (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "tower-of-jars",
        "title": "The Tower of Jars",
        "backdrop": "temple",
        "mood": {
          "tint": "blue"
        },
        "read": "The tower is full of shelves, and the shelves are full of jars. Each has a label: “Giggles”. “Rain on a tent”. “Burps (small)”. At the top, a huge airship is loading them all. The stairs are guarded by one enormous ear, on legs.",
        "secret": "The Big Ear hears everything, and faints at anything really loud or really rude. Fill the countdown on each miss. If it fills, they have to jump for the airship.",
        "withoutFighting": "Tiptoe, or give the Big Ear more than it can bear.",
        "tries": [],
        "villains": [
          {
            "name": "The Big Ear",
            "ends": "One good hit stops it. So does one good noise."
          }
        ],
        "moveOn": "When they are aboard the airship, or after 10 minutes.",
        "stays": [
          "The airship leaves"
        ],
        "memories": [
          {
            "if": "Dong is your friend",
            "text": "You land with wool in your hair."
          },
          {
            "if": "Boom is your friend",
            "text": "You land, still bouncing slightly."
          }
        ],
        "steps": [
          {
            "ask": "The Big Ear twitches. It can hear you blinking. How will you get by?",
            "against": "The Big Ear",
            "tries": [
              {
                "say": "Tiptoe in your socks",
                "how": "sneak",
                "works": "{hero} is quieter than a mouse in mittens.",
                "but": "The floor is freezing.",
                "miss": "A knee goes click."
              },
              {
                "say": "Box the Ear",
                "how": "fight",
                "works": "{hero} gives it a good flick. It rings!",
                "but": "So do yours.",
                "miss": "It heard that coming."
              },
              {
                "say": "Let Fizz blow his raspberry",
                "at": "Fizz",
                "works": "{hero} winks. “PTHBBBT!” The Ear goes bright red.",
                "if": "Fizz knows the raspberry"
              },
              {
                "say": "Whisper a boring story",
                "how": "talk",
                "works": "{hero} tells it all about sand. It starts to droop.",
                "but": "So does {hero}.",
                "miss": "It wants to know what happens next."
              }
            ],
            "warning": "It is listening",
            "trouble": "Earwax",
            "done": "The Big Ear folds itself up, and pretends not to have heard."
          },
          {
            "ask": "There are a thousand stairs, and the airship is nearly full. Get up there, fast!",
            "tries": [
              {
                "say": "Ride a jar of sneezes",
                "how": "stunt",
                "works": "{hero} sits on it, and undoes the lid. AH-CHOO! Ten floors at once.",
                "but": "It is a damp way to travel.",
                "miss": "That was a jar of snores."
              },
              {
                "say": "Mend the lift",
                "how": "fix",
                "works": "{hero} finds a sock in the works. The lift jerks upwards.",
                "but": "It does jerk rather a lot.",
                "miss": "The lift goes to the cellar."
              },
              {
                "say": "Read the labels",
                "how": "sense",
                "works": "{hero} finds “Whoosh (upward)”, and passes it round.",
                "but": "It is a bit out of date.",
                "miss": "{hero} opens “Wet dog, shaking”."
              }
            ],
            "warning": "Wobbling shelves",
            "trouble": "A jar of thunderclaps",
            "done": "You reach the roof, puffing. A rope ladder is dangling from the airship."
          },
          {
            "ask": "The ladder is swinging about in the wind. Catch it!",
            "tries": [
              {
                "say": "Take a running jump",
                "how": "stunt",
                "works": "{hero} leaps, and catches the bottom rung.",
                "but": "By the teeth.",
                "miss": "{hero} leaps, and catches a pigeon."
              },
              {
                "say": "Make a lasso",
                "how": "fix",
                "works": "{hero} twirls a bell rope, and hooks the ladder in.",
                "but": "And a chimney.",
                "miss": "{hero} lassoes {hero}."
              },
              {
                "say": "Shout “One more jar!”",
                "how": "talk",
                "works": "“Hurry up, then,” sighs a droid, and lowers the ladder for {hero}.",
                "but": "But it wants a jar.",
                "miss": "“We are full,” says the droid."
              }
            ],
            "warning": "Anchors up",
            "trouble": "Left dangling",
            "done": "Up you all scramble, with Fizz in somebody’s hood."
          }
        ],
        "late": "The airship is leaving! You dive into the last crate, and are loaded upside down.",
        "cues": [
          {
            "kind": "place",
            "label": "The Big Ear",
            "intent": {
              "type": "add-threat",
              "name": "The Big Ear",
              "rank": "moderate",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The airship leaves",
            "intent": {
              "type": "add-clock",
              "name": "The airship leaves",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "It is listening",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The Big Ear turns slowly, until it points straight at you."
            }
          },
          {
            "kind": "soft",
            "label": "Wobbling shelves",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "A whole shelf of jars is starting to tip."
            }
          },
          {
            "kind": "soft",
            "label": "Anchors up",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Someone on the airship is untying the last rope."
            }
          },
          {
            "kind": "hard",
            "label": "Earwax",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "Splat! A blob of earwax gums up your weapon."
            }
          },
          {
            "kind": "hard",
            "label": "A jar of thunderclaps",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A jar falls on you. It was full of slamming doors."
            }
          },
          {
            "kind": "hard",
            "label": "Left dangling",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You catch the wrong rope, and swing away round the tower."
            }
          },
          {
            "kind": "temptation",
            "label": "Keep a jar",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Here is a jar of everyone cheering your name. Nobody would miss it.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "A jar of “There, there” (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "countess-hush",
        "title": "The Quiet Ship",
        "backdrop": "hangar",
        "mood": {
          "time": "dusk"
        },
        "read": "Everything aboard is made of velvet. On a heap of jars stands a tall lady in a nightcap, with dark rings under her eyes. “I am Countess Hush,” she whispers. “All that I want is a little PEACE AND QUIET.” She points a long wand at you. It has a feather duster on the end.",
        "secret": "She has not slept for forty years, and blames the noise. She always gets away this time, and she remembers how she was treated. Fill the countdown on each miss.",
        "withoutFighting": "Open the cargo doors, shake the jars loose, or ask her why she is so tired.",
        "tries": [],
        "villains": [
          {
            "name": "Slipper Droids",
            "ends": "They shuffle off when their bobbles are pulled, or when the Countess flees."
          },
          {
            "name": "Countess Hush",
            "ends": "With two conditions, or without her jars, she flees in a flying bed."
          }
        ],
        "moveOn": "When the jars are out, or the countdown is full. Then pick the ending that fits.",
        "memories": [
          {
            "if": "late",
            "text": "You climb out of the crate, the right way up at last."
          }
        ],
        "steps": [
          {
            "ask": "“Shush them,” she whispers. Her droids come at you with pillows.",
            "against": "Slipper Droids",
            "tries": [
              {
                "say": "Win the pillow fight",
                "how": "fight",
                "works": "Whump! {hero} fills the air with feathers and droids.",
                "but": "One pillow had a book in it.",
                "miss": "{hero} gets a mouthful of feathers."
              },
              {
                "say": "Bounce on the sofas",
                "how": "stunt",
                "works": "{hero} boings about, and the droids bash each other.",
                "but": "One sofa has a loose spring.",
                "miss": "{hero} slips down the back of a sofa."
              },
              {
                "say": "Call for Dong",
                "works": "{hero} calls. Far below, BONNNG! The droids fall over, holding their ears.",
                "if": "Dong is your friend"
              },
              {
                "say": "Call for Boom",
                "works": "{hero} calls. Far below, BOOM! The droids bounce off the ceiling.",
                "if": "Boom is your friend"
              }
            ],
            "warning": "The big duvet",
            "trouble": "Tucked in",
            "done": "The droids lie down on their own pillows, and will not get up."
          },
          {
            "ask": "The Countess glides towards Fizz. “And YOU are the noisiest of all.” Stop her!",
            "against": "Countess Hush",
            "tries": [
              {
                "say": "Knock the duster away",
                "how": "fight",
                "works": "{hero} fences her across the deck. Feathers fly!",
                "but": "She gets in one good tickle.",
                "miss": "She dusts {hero} from top to toe."
              },
              {
                "say": "Ask why she is so tired",
                "how": "talk",
                "works": "“I have not slept for forty years,” she tells {hero}. “Nobody ever asked.”",
                "but": "She yawns, and it is catching.",
                "miss": "“I am NOT TIRED,” she says, like all tired people.",
                "sets": "you were kind to the Countess"
              },
              {
                "say": "Pull her nightcap down",
                "how": "stunt",
                "works": "{hero} tugs it over her eyes. She walks into a cupboard.",
                "but": "She treads on {hero} on the way.",
                "miss": "It is pinned on.",
                "sets": "you teased the Countess"
              }
            ],
            "warning": "The duster twitches",
            "trouble": "Dusted",
            "done": "Fizz dives behind you, doing a police siren. The Countess covers her ears."
          },
          {
            "ask": "Quick, while she is not looking! Get the jars off the ship.",
            "tries": [
              {
                "say": "Open the cargo doors",
                "how": "fix",
                "works": "{hero} pulls a tassel, and the floor starts to open.",
                "but": "{hero} is standing on it.",
                "miss": "That tassel rings for cocoa."
              },
              {
                "say": "Tip the ship",
                "how": "stunt",
                "works": "{hero} grabs the wheel, and hundreds of jars start rolling.",
                "but": "So does everybody else.",
                "miss": "The jars roll to the safest corner."
              },
              {
                "say": "Get Fizz to sing high",
                "how": "talk",
                "at": "Fizz",
                "works": "“Higher!” says {hero}. “EEEEE!” Lids pop off all round.",
                "but": "Your teeth nearly pop off too.",
                "miss": "Fizz does a foghorn."
              }
            ],
            "warning": "The sky is going dark",
            "trouble": "The jar of “Ouch”",
            "done": "Out they all tumble! Giggles, trumpets and boings rain down on Hullabaloo."
          },
          {
            "against": "Countess Hush",
            "tries": [],
            "done": "The Countess leaps into a flying bed. “I shall remember you,” she whispers, and is gone.",
            "exit": "flees"
          }
        ],
        "late": "The airship pops out into space. A trapdoor opens, and you float gently down on a velvet parachute.",
        "question": "How did it end?",
        "ways": [
          {
            "to": "one-small-dragon",
            "if": "late"
          },
          {
            "to": "hullabaloo"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Countess Hush",
            "intent": {
              "type": "add-threat",
              "name": "Countess Hush",
              "rank": "major",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "12 Slipper Droids",
            "intent": {
              "type": "add-threat",
              "name": "Slipper Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 12,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The ship reaches space",
            "intent": {
              "type": "add-clock",
              "name": "The ship reaches space",
              "size": 5
            }
          },
          {
            "kind": "soft",
            "label": "The big duvet",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Four droids are creeping round behind you with a duvet."
            }
          },
          {
            "kind": "soft",
            "label": "The duster twitches",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "She flicks her duster, and your voice goes all small."
            }
          },
          {
            "kind": "soft",
            "label": "The sky is going dark",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The airship is getting very high. You can see stars."
            }
          },
          {
            "kind": "hard",
            "label": "Tucked in",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "heroes": [
                "$hero"
              ],
              "text": "You are tucked in so tightly that you cannot move."
            }
          },
          {
            "kind": "hard",
            "label": "Dusted",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The duster gets you under the arms. You laugh until it hurts."
            }
          },
          {
            "kind": "hard",
            "label": "The jar of “Ouch”",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A jar rolls onto your foot. It says it for you."
            }
          },
          {
            "kind": "temptation",
            "label": "Scream at her",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "She wants quiet? Scream. Scream until she cries.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "hullabaloo",
        "title": "Hullabaloo!",
        "backdrop": "city",
        "mood": {
          "weather": "sparkles"
        },
        "read": "What a racket! Some of the sounds have landed in the wrong places, so the cows go “ding” and the mayor quacks. Nobody minds. They give you a golden whistle, and say that you must keep the Kazoo. Fizz is already sitting in it. He is coming too.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "sets": "you beat her once",
        "memories": [
          {
            "if": "you were kind to the Countess",
            "text": "High above, someone in a nightcap is wondering why you asked."
          }
        ],
        "ending": "won",
        "cues": [
          {
            "kind": "treasure",
            "label": "The golden whistle",
            "intent": {
              "type": "give-thing",
              "name": "The golden whistle"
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
      },
      {
        "id": "one-small-dragon",
        "title": "One Small Dragon",
        "backdrop": "city",
        "mood": {
          "time": "dusk"
        },
        "read": "The Countess has got away with the jars. But you saved Fizz, and Fizz remembers every sound. All night he teaches them back, one by one: the birds, the puddles, the giggles. By morning, Hullabaloo is nearly noisy. Fizz climbs into the Kazoo. Next time, you will be ready for her.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "sets": "she beat you once",
        "ending": "lost",
        "cues": [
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
    "id": "the-thunder-thief",
    "title": "The Thunder Thief",
    "pitch": "Countess Hush, part 2. She is back, and now the clouds have lost their thunder.",
    "minutes": 45,
    "crawl": "On the planet Drizzle, the clouds are alive. They cannot rain until they have had a good rumble.\n\nNow someone has stolen the thunder. The clouds are getting fuller and fuller, and the farms are turning to dust.\n\nAll that was found was one fluffy slipper…",
    "scenes": [
      {
        "id": "bursting-clouds",
        "title": "The Bursting Clouds",
        "backdrop": "space",
        "mood": {
          "weather": "fog"
        },
        "read": "The Rusty Kazoo buzzes down into a sky full of fat, purple, groaning clouds. Fizz makes a noise like a dripping tap, which does not help. The biggest cloud has a crown on. “I am King Cumulus,” he gasps, “and I really, REALLY need to rain.” Then brollies with teeth come flapping out of the fog.",
        "secret": "The Countess has locked the thunder in her old family home. She went there to look for something that she lost as a girl.",
        "withoutFighting": "Umbrella Droids blow inside out in any strong wind.",
        "tries": [],
        "villains": [
          {
            "name": "Umbrella Droids",
            "ends": "They blow away once they are inside out."
          }
        ],
        "moveOn": "When the King has told them where she went, or after 10 minutes.",
        "aboard": true,
        "stays": [
          "King Cumulus"
        ],
        "memories": [
          {
            "if": "you beat her once",
            "text": "The mayor of Hullabaloo has packed you some sandwiches."
          },
          {
            "if": "she beat you once",
            "text": "You have been practising ever since she got away."
          }
        ],
        "steps": [
          {
            "ask": "The Umbrella Droids are snapping at your wings!",
            "against": "Umbrella Droids",
            "tries": [
              {
                "say": "Shoot holes in them",
                "how": "fight",
                "works": "{hero} turns brollies into sieves.",
                "but": "The spokes ping everywhere.",
                "miss": "They all fold up, and the shots go by."
              },
              {
                "say": "Blow them inside out",
                "how": "stunt",
                "works": "{hero} spins the ship, and gives them a blast of kazoo. Flup! Flup!",
                "but": "It is hard to stop spinning.",
                "miss": "They catch the wind, and come faster."
              },
              {
                "say": "Say that it is bad luck indoors",
                "how": "talk",
                "works": "“You are INSIDE a cloud,” says {hero}. Lots of them snap shut, and drop.",
                "but": "One drops on the windscreen.",
                "miss": "They are not superstitious."
              }
            ],
            "warning": "Hooked on",
            "trouble": "Poked",
            "done": "The rest of the brollies blow away over the hills."
          },
          {
            "ask": "The King is about to burst, right over a village. Help him to hold on!",
            "tries": [
              {
                "say": "Tow him over the lake",
                "how": "stunt",
                "works": "{hero} throws a rope round his middle, and heaves.",
                "but": "He is a very soggy thing to tow.",
                "miss": "The rope goes straight through."
              },
              {
                "say": "Talk about dry things",
                "how": "talk",
                "at": "King Cumulus",
                "works": "“Toast,” says {hero}. “Sand. Crackers.” The King breathes out.",
                "but": "Now everyone is thirsty.",
                "miss": "{hero} says “waterfall” by mistake."
              },
              {
                "say": "Let Fizz do a small rumble",
                "at": "Fizz",
                "works": "{hero} pats Fizz on the back. “Brrum.” The King does a tiny drizzle, and sighs.",
                "sets": "the King owes you"
              }
            ],
            "warning": "He is leaking",
            "trouble": "A hailstone",
            "done": "“That is better,” says the King. “But it will not last until bedtime.”"
          },
          {
            "ask": "Which way did the thief go? The fog has hidden everything.",
            "tries": [
              {
                "say": "Listen for the quiet",
                "how": "sense",
                "works": "{hero} finds one patch of sky with no sound at all. It is a trail!",
                "but": "It makes your ears pop.",
                "miss": "All that {hero} can hear is Fizz, being a duck."
              },
              {
                "say": "Let the ship sniff the slipper",
                "how": "fix",
                "works": "{hero} puts it in the scanner. The Kazoo points like a dog.",
                "but": "Now the whole ship smells of feet.",
                "miss": "The scanner faints."
              },
              {
                "say": "Ask the little clouds",
                "how": "talk",
                "works": "“She went that way!” they tell {hero}, and make an arrow.",
                "but": "They all want a ride first.",
                "miss": "They just make shapes like rabbits."
              }
            ],
            "warning": "Lost in the fog",
            "trouble": "Mountain ahead",
            "done": "The trail leads to an old, dark house on a hill. It has a garden, and a cellar."
          }
        ],
        "question": "How will you get in?",
        "ways": [
          {
            "label": "Through the garden",
            "to": "sleeping-garden"
          },
          {
            "label": "Through the cellar",
            "to": "toy-cellar"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Everyone boards The Rusty Kazoo",
            "intent": {
              "type": "add-ship",
              "name": "The Rusty Kazoo",
              "crew": "all"
            }
          },
          {
            "kind": "place",
            "label": "Fizz",
            "intent": {
              "type": "add-threat",
              "name": "Fizz",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "King Cumulus",
            "intent": {
              "type": "add-threat",
              "name": "King Cumulus",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": true
            }
          },
          {
            "kind": "place",
            "label": "10 Umbrella Droids",
            "intent": {
              "type": "add-threat",
              "name": "Umbrella Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": true
            }
          },
          {
            "kind": "soft",
            "label": "Hooked on",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "One has hooked its handle round your tail fin."
            }
          },
          {
            "kind": "soft",
            "label": "He is leaking",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The King crosses his legs. He has no legs. It is not going well."
            }
          },
          {
            "kind": "soft",
            "label": "Lost in the fog",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "You fly past the same mountain for the third time."
            }
          },
          {
            "kind": "hard",
            "label": "Poked",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "A steel spike pokes right through the Kazoo. What breaks?"
            }
          },
          {
            "kind": "hard",
            "label": "A hailstone",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "One hailstone slips out. It is as big as a melon, and it finds you."
            }
          },
          {
            "kind": "hard",
            "label": "Mountain ahead",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "It is the same mountain again, only much closer. What breaks?"
            }
          },
          {
            "kind": "temptation",
            "label": "Pop him",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "One little poke, and he would rain all right. Who cares if it hurts?",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "sleeping-garden",
        "title": "The Sleeping Garden",
        "backdrop": "glasshouse",
        "mood": {
          "time": "night"
        },
        "read": "You park behind a hedge. Everything in this garden is asleep: the flowers, the fountain, even the gate. The air smells of warm milk. An old tortoise in a gardener’s hat is very slowly waving at you. “Mind… the… poppies,” he says, as you tread on one.",
        "secret": "Old Dawdle was the gardener when the Countess was small. She used to fall asleep to a music box, until the day that it was lost. He still knows the tune.",
        "withoutFighting": "The Gnome Droids freeze whenever anybody looks at them.",
        "tries": [],
        "villains": [
          {
            "name": "Gnome Droids",
            "ends": "They go back to their fishing if they are stared at."
          }
        ],
        "moveOn": "When Old Dawdle has told his story, or after 10 minutes.",
        "stays": [
          "Old Dawdle"
        ],
        "sets": "you know the tune",
        "steps": [
          {
            "ask": "Poppy dust puffs up all round you. Your eyes are closing. Stay awake!",
            "tries": [
              {
                "say": "Do star jumps",
                "how": "stunt",
                "works": "{hero} jumps about until the dust blows away.",
                "but": "Straight into the cucumber frame.",
                "miss": "{hero} does one star jump, and lies down."
              },
              {
                "say": "Turn on the sprinkler",
                "how": "fix",
                "works": "{hero} finds the tap. Brrr! That wakes you up.",
                "but": "It is icy cold.",
                "miss": "It sprinkles warm milk."
              },
              {
                "say": "Ask Fizz for an alarm clock",
                "at": "Fizz",
                "works": "{hero} only has to ask. “BRRRRING!”"
              }
            ],
            "warning": "A huge yawn",
            "trouble": "Sleepwalking",
            "done": "You stagger out of the poppies, wide awake."
          },
          {
            "ask": "The garden gnomes are closer than they were. They have very sharp fishing rods.",
            "against": "Gnome Droids",
            "tries": [
              {
                "say": "Play gnome skittles",
                "how": "fight",
                "works": "{hero} bowls a cabbage. Pointy hats fly everywhere!",
                "but": "They are very pointy.",
                "miss": "The cabbage wakes up, and runs away."
              },
              {
                "say": "Stare at them",
                "how": "sense",
                "works": "{hero} stares, and they freeze in silly poses.",
                "but": "Not blinking really stings.",
                "miss": "{hero} blinks."
              },
              {
                "say": "Tell them where the fish are",
                "how": "talk",
                "works": "“There is a whopper in the far pond,” says {hero}. Off some go.",
                "but": "They want {hero} to dig the worms.",
                "miss": "“We have never caught a fish, and we do not mean to start.”"
              }
            ],
            "warning": "Closer still",
            "trouble": "Hooked",
            "done": "The gnomes go back to the pond, and try to look innocent."
          },
          {
            "ask": "The tortoise has something important to say. At this rate, it will take all night.",
            "tries": [
              {
                "say": "Just wait, nicely",
                "at": "Old Dawdle",
                "works": "{hero} sits down beside him. “She… was… a happy… little girl.”"
              },
              {
                "say": "Guess the ends of his words",
                "how": "sense",
                "at": "Old Dawdle",
                "works": "“She lost her mu…” “Music box!” cries {hero}. He nods.",
                "but": "He nods for a long time.",
                "miss": "“She lost her mu…” “Muffin!” cries {hero}. He starts again."
              },
              {
                "say": "Give him some fizzy pop",
                "how": "fix",
                "works": "{hero} holds the straw. He says a whole sentence in one go!",
                "but": "Then he burps for a minute.",
                "miss": "It goes up his nose, slowly."
              }
            ],
            "warning": "He is nodding off",
            "trouble": "Under the tortoise",
            "done": "She has not slept since she lost her music box! He hums you its tune, and Fizz learns it."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Old Dawdle",
            "intent": {
              "type": "add-threat",
              "name": "Old Dawdle",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Gnome Droids",
            "intent": {
              "type": "add-threat",
              "name": "Gnome Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "A huge yawn",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Somebody yawns. Then everybody yawns."
            }
          },
          {
            "kind": "soft",
            "label": "Closer still",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "You blink. Now they are right behind you."
            }
          },
          {
            "kind": "soft",
            "label": "He is nodding off",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "His head is slowly going back into his shell."
            }
          },
          {
            "kind": "hard",
            "label": "Sleepwalking",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You nod off, and sleepwalk into the maze."
            }
          },
          {
            "kind": "hard",
            "label": "Hooked",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "A little hook whips your weapon into the pond."
            }
          },
          {
            "kind": "hard",
            "label": "Under the tortoise",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "He falls asleep on your foot."
            }
          },
          {
            "kind": "temptation",
            "label": "Shake him",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "He is so SLOW. Pick him up, and shake the story out of him.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Forty winks (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "toy-cellar",
        "title": "The Toy Cellar",
        "backdrop": "cave",
        "mood": {
          "tint": "gold"
        },
        "read": "You slide down the coal chute, into a mountain of old toys. They all have the same label: “This belongs to Little Hush”. A one-eyed teddy sits up, and blows the dust off his nose. “Has she come to play?” he asks. “It has been forty years.” Somewhere, a key begins to wind.",
        "secret": "Sergeant Stuffing has been guarding her lost music box. It fell behind the toy chest. She cannot sleep without it.",
        "withoutFighting": "The Tin Soldiers obey any order, and soon wind down.",
        "tries": [],
        "villains": [
          {
            "name": "Tin Soldiers",
            "ends": "They stop when their keys run down."
          }
        ],
        "moveOn": "When they have the music box, or after 10 minutes.",
        "stays": [
          "Sergeant Stuffing"
        ],
        "sets": "you have the music box",
        "steps": [
          {
            "ask": "Tin Soldiers march out of their box. “No playing without permission!”",
            "against": "Tin Soldiers",
            "tries": [
              {
                "say": "Knock them down like dominoes",
                "how": "fight",
                "works": "{hero} pushes the first one. Clink, clink, clink, clink!",
                "but": "The last one lands on a toe.",
                "miss": "They have glued their feet down."
              },
              {
                "say": "Shout “About turn!”",
                "how": "talk",
                "works": "{hero} bellows it, and a whole row marches into the doll’s house.",
                "but": "It hurts the throat, though.",
                "miss": "They turn all the way round, twice."
              },
              {
                "say": "Pinch their keys",
                "how": "sneak",
                "works": "{hero} creeps along behind them, collecting keys.",
                "but": "One was still turning.",
                "miss": "{hero} winds one up by mistake."
              }
            ],
            "warning": "The cork cannon",
            "trouble": "Corked",
            "done": "Tick… tick… tock. The soldiers all run down."
          },
          {
            "ask": "The teddy has a secret, but he is losing his stuffing. Help him!",
            "tries": [
              {
                "say": "Sew him up",
                "how": "fix",
                "works": "{hero} does nine neat stitches.",
                "but": "And one through a thumb.",
                "miss": "{hero} sews his arm to his ear."
              },
              {
                "say": "Give him a cuddle",
                "at": "Sergeant Stuffing",
                "works": "{hero} gives him his first cuddle in forty years."
              },
              {
                "say": "Find his other eye",
                "how": "sense",
                "works": "{hero} spots it in the marble bag.",
                "but": "The other marbles go everywhere.",
                "miss": "{hero} gives him a sweet for an eye."
              }
            ],
            "warning": "Going floppy",
            "trouble": "Jack-in-the-box",
            "done": "“Her music box fell behind the toy chest,” he says. “She has never slept since.”"
          },
          {
            "ask": "The toy chest is as big as a bus. How will you get behind it?",
            "tries": [
              {
                "say": "Squeeze down the gap",
                "how": "stunt",
                "works": "{hero} goes in head first, and touches something smooth.",
                "but": "And something with legs.",
                "miss": "{hero} treads on a building brick, in socks."
              },
              {
                "say": "Use the toy crane",
                "how": "fix",
                "works": "{hero} winds the handle, and the chest creaks forward.",
                "but": "The string snaps back.",
                "miss": "{hero} wins a plastic duck."
              },
              {
                "say": "Get all the toys to pull",
                "how": "talk",
                "works": "“For Little Hush!” cries {hero}, and every doll takes the rope.",
                "but": "They pull {hero} over too.",
                "miss": "The dolls only say “Mama”."
              }
            ],
            "warning": "The toy mountain slips",
            "trouble": "Toyslide",
            "done": "There it is: a tiny silver music box, with a moon on the lid."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Sergeant Stuffing",
            "intent": {
              "type": "add-threat",
              "name": "Sergeant Stuffing",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Tin Soldiers",
            "intent": {
              "type": "add-threat",
              "name": "Tin Soldiers",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "The cork cannon",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "They wheel up a cannon, and load it with a very big cork."
            }
          },
          {
            "kind": "soft",
            "label": "Going floppy",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "His head flops to one side. His voice is getting fainter."
            }
          },
          {
            "kind": "soft",
            "label": "The toy mountain slips",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Up above, a rocking horse is rocking nearer to the edge."
            }
          },
          {
            "kind": "hard",
            "label": "Corked",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "POP! The cork gets you right in the tummy."
            }
          },
          {
            "kind": "hard",
            "label": "Jack-in-the-box",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You lean on a box. BOING! You are on top of the wardrobe."
            }
          },
          {
            "kind": "hard",
            "label": "Toyslide",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "Toys pour over you. Your weapon is in there somewhere."
            }
          },
          {
            "kind": "temptation",
            "label": "Break her toys",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "She took everyone’s sounds. Smash her toys, and see how she likes it.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "A dolls’ tea party (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          },
          {
            "kind": "treasure",
            "label": "The music box",
            "intent": {
              "type": "give-thing",
              "name": "The music box"
            }
          }
        ]
      },
      {
        "id": "shh-corridor",
        "title": "The Longest Landing",
        "backdrop": "corridor",
        "mood": {
          "time": "night"
        },
        "read": "Upstairs, the landing goes on for ever. Every floorboard has a sign that says CREAKY. From the attic comes a low grumble that rattles your ribs. That must be the thunder! A droid in a starched apron rolls out of the dark. “It is PAST your BEDTIME,” she says.",
        "secret": "Nanny Ironsides has run this house for a hundred years, and obeys any rule that sounds proper. Fill the countdown on each miss. If it fills, the Countess is ready for them.",
        "withoutFighting": "Say that you need a glass of water, or have a note from your mother.",
        "tries": [],
        "villains": [
          {
            "name": "Nanny Ironsides",
            "ends": "One good hit stops her. So do good manners."
          }
        ],
        "moveOn": "When they reach the attic, or after 10 minutes.",
        "stays": [
          "The Countess hears you"
        ],
        "memories": [
          {
            "if": "you know the tune",
            "text": "Fizz keeps humming the tortoise’s tune."
          },
          {
            "if": "you have the music box",
            "text": "The music box tinkles in your pocket."
          }
        ],
        "steps": [
          {
            "ask": "Nanny Ironsides has a flannel in one hand, and a hairbrush in the other.",
            "against": "Nanny Ironsides",
            "tries": [
              {
                "say": "Ask for a glass of water",
                "how": "talk",
                "works": "{hero} asks so sweetly that she has to go and look for one.",
                "but": "She scrubs a face on the way.",
                "miss": "“You have HAD a glass of water.”"
              },
              {
                "say": "Put her clock back",
                "how": "fix",
                "works": "{hero} turns her dial to teatime. She looks puzzled.",
                "but": "She makes {hero} eat a sprout.",
                "miss": "{hero} turns it to bath time."
              },
              {
                "say": "Tie up her apron strings",
                "how": "fight",
                "works": "{hero} whirls her round, and she spins off down the stairs.",
                "but": "She gets in one swipe with the brush.",
                "miss": "“We do NOT play rough indoors.”"
              }
            ],
            "warning": "Behind the ears",
            "trouble": "Sent to bed",
            "done": "“Five more minutes, then,” says Nanny, and goes to do the ironing."
          },
          {
            "ask": "Now for the creaky floor. Not a sound!",
            "tries": [
              {
                "say": "Slide along the banister",
                "how": "stunt",
                "works": "{hero} glides by without touching the floor.",
                "but": "There is a knob at the end.",
                "miss": "Squeeeeeeeak, all the way along."
              },
              {
                "say": "Lay a path of pillows",
                "how": "fix",
                "works": "{hero} empties the airing cupboard. Lovely and soft!",
                "but": "The ironing board falls out too.",
                "miss": "One of them was a whoopee cushion."
              },
              {
                "say": "Find the quiet boards",
                "how": "sense",
                "works": "{hero} works it out. The signs are fibbing!",
                "but": "Except for one.",
                "miss": "They really are all creaky."
              }
            ],
            "warning": "Crrreak",
            "trouble": "Through the floor",
            "done": "You reach the attic ladder, on the very tips of your toes."
          },
          {
            "ask": "Oh no. Fizz is going to sneeze, and he sneezes like a brass band.",
            "tries": [
              {
                "say": "Put a finger under his nose",
                "at": "Fizz",
                "works": "{hero} holds it there. Fizz goes cross-eyed."
              },
              {
                "say": "Make a sneeze muffler",
                "how": "fix",
                "works": "{hero} builds one out of six socks.",
                "but": "They were being worn.",
                "miss": "{hero} builds a trumpet by mistake."
              },
              {
                "say": "Ask him to sneeze like a mouse",
                "how": "talk",
                "at": "Fizz",
                "works": "Fizz thinks about what {hero} said, and nods.",
                "but": "He nods into a vase.",
                "miss": "Fizz thinks that {hero} said “moose”."
              }
            ],
            "warning": "Aah",
            "trouble": "A hot little snort",
            "done": "“Tish,” says Fizz. Phew."
          }
        ],
        "late": "CRASH! Down goes a suit of armour. “Do come up,” whispers a voice. “I have put the kettle on.”",
        "cues": [
          {
            "kind": "place",
            "label": "Nanny Ironsides",
            "intent": {
              "type": "add-threat",
              "name": "Nanny Ironsides",
              "rank": "moderate",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The Countess hears you",
            "intent": {
              "type": "add-clock",
              "name": "The Countess hears you",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "Behind the ears",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "She wets the flannel. It is stone cold."
            }
          },
          {
            "kind": "soft",
            "label": "Crrreak",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "One board creaks. Upstairs, the footsteps stop."
            }
          },
          {
            "kind": "soft",
            "label": "Aah",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Fizz’s eyes are watering. “Aah… aaah…”"
            }
          },
          {
            "kind": "hard",
            "label": "Sent to bed",
            "intent": {
              "type": "mc-move",
              "move": "capture",
              "heroes": [
                "$hero"
              ],
              "text": "You are put into pyjamas, and marched off to bed."
            }
          },
          {
            "kind": "hard",
            "label": "Through the floor",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "One board does not creak. It just lets you through."
            }
          },
          {
            "kind": "hard",
            "label": "A hot little snort",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Half of the sneeze comes out of his ears, and scorches you."
            }
          },
          {
            "kind": "temptation",
            "label": "Answer back",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Nobody tells YOU when to go to bed. Show her what you can do.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Nanny’s medicine (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "thunder-attic",
        "title": "Thunder in the Attic",
        "backdrop": "ruins",
        "mood": {
          "weather": "storm"
        },
        "read": "The thunder is squashed into an enormous trunk, and Countess Hush is sitting on the lid. She looks more tired than ever. “Every night it goes BOOM,” she whispers, “just as I am dropping off. So I am posting it into a black hole.” She is licking the stamp.",
        "secret": "She came home to look for her music box, and could not find it. She is too cross to listen tonight, but she will remember. Fill the countdown on each miss.",
        "withoutFighting": "Undo the trunk’s straps, or get her off the lid.",
        "tries": [],
        "villains": [
          {
            "name": "Postie Droids",
            "ends": "They hurry away to deliver anything that has a stamp on it."
          },
          {
            "name": "Countess Hush",
            "ends": "With two conditions, or when the trunk opens, she flees in her flying bed."
          }
        ],
        "moveOn": "When the trunk is open, or the countdown is full. Then pick the ending that fits.",
        "memories": [
          {
            "if": "you were kind to the Countess",
            "text": "“Oh. It is the ones who asked,” says a tired voice."
          },
          {
            "if": "you teased the Countess",
            "text": "“I have glued my nightcap on this time,” says a cold voice."
          },
          {
            "if": "she beat you once",
            "text": "“Back for another parachute ride?”"
          }
        ],
        "steps": [
          {
            "ask": "Postie Droids have come for the parcel. Do not let them take it!",
            "against": "Postie Droids",
            "tries": [
              {
                "say": "Return them to sender",
                "how": "fight",
                "works": "{hero} sends them back through the window, first class.",
                "but": "The window was shut.",
                "miss": "{hero} gets a stamp stuck over each eye."
              },
              {
                "say": "Say that it needs more stamps",
                "how": "talk",
                "works": "“That is MUCH too heavy,” says {hero}. They go for their scales.",
                "but": "They weigh {hero} as well.",
                "miss": "“It is prepaid.”"
              },
              {
                "say": "Get Fizz to bark",
                "at": "Fizz",
                "works": "{hero} says “Woof?” Fizz does nine big dogs. Posties flee!"
              }
            ],
            "warning": "Sign here",
            "trouble": "Posted",
            "done": "The Posties leave a card that says “Sorry we missed you”."
          },
          {
            "ask": "Now get the Countess off that lid.",
            "against": "Countess Hush",
            "tries": [
              {
                "say": "Tip her off",
                "how": "fight",
                "works": "{hero} swings, and she has to hop to dodge it.",
                "but": "She lands on a foot.",
                "miss": "She lifts her feet, and goes on licking."
              },
              {
                "say": "Ask about her music box",
                "how": "talk",
                "works": "“How do you know about that?” she asks {hero}. Her chin trembles, and she stands up.",
                "but": "Then she is cross at being seen to mind.",
                "miss": "“Never had one,” she says, too quickly.",
                "sets": "you were kind to the Countess"
              },
              {
                "say": "Put a hedgehog on the lid",
                "how": "sneak",
                "works": "{hero} slides it into place. “EEK!” It is her first loud word in years.",
                "but": "Hedgehogs are hard to carry.",
                "miss": "The hedgehog wanders off.",
                "sets": "you teased the Countess"
              }
            ],
            "warning": "A pinch of lightning",
            "trouble": "Thunderstruck",
            "done": "She is off! The trunk bulges and growls."
          },
          {
            "ask": "There are three straps left, and the thunder wants to come out.",
            "tries": [
              {
                "say": "Undo a buckle",
                "how": "fix",
                "works": "{hero} works one loose. The lid lifts an inch.",
                "but": "An inch of thunder is quite a lot.",
                "miss": "{hero} does it up a notch."
              },
              {
                "say": "Jump on the bulge",
                "how": "stunt",
                "works": "{hero} bounces, and a strap goes ping!",
                "but": "So does {hero}.",
                "miss": "The bulge bounces first."
              },
              {
                "say": "Call the King",
                "works": "{hero} calls. King Cumulus lifts off the roof, and pulls!",
                "if": "the King owes you"
              },
              {
                "say": "Cheer the thunder on",
                "how": "talk",
                "works": "“Push!” yells {hero}. The thunder rumbles back.",
                "but": "It nearly deafens you.",
                "miss": "The thunder is shy."
              }
            ],
            "warning": "The floor is sagging",
            "trouble": "Twang",
            "done": "KA-BOOOOM! The thunder leaps out, and goes bounding across the sky."
          },
          {
            "against": "Countess Hush",
            "tries": [],
            "done": "“Very well,” says the Countess, climbing into her bed. “Then I shall hush EVERYTHING.”",
            "exit": "flees"
          }
        ],
        "late": "A chute opens, and the trunk slides away into the post. The Countess flies off after it.",
        "question": "How did it end?",
        "ways": [
          {
            "to": "a-home-made-rumble",
            "if": "late"
          },
          {
            "to": "puddles"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Countess Hush",
            "intent": {
              "type": "add-threat",
              "name": "Countess Hush",
              "rank": "major",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "12 Postie Droids",
            "intent": {
              "type": "add-threat",
              "name": "Postie Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 12,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The last post",
            "intent": {
              "type": "add-clock",
              "name": "The last post",
              "size": 5
            }
          },
          {
            "kind": "soft",
            "label": "Sign here",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "They have got one end of the trunk off the floor."
            }
          },
          {
            "kind": "soft",
            "label": "A pinch of lightning",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "She opens the trunk a crack, and lightning licks out."
            }
          },
          {
            "kind": "soft",
            "label": "The floor is sagging",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The trunk is jumping up and down. The floor does not like it."
            }
          },
          {
            "kind": "hard",
            "label": "Posted",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You are stamped, wrapped, and posted down the stairs."
            }
          },
          {
            "kind": "hard",
            "label": "Thunderstruck",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "CRACK! A scrap of thunder knocks you head over heels."
            }
          },
          {
            "kind": "hard",
            "label": "Twang",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A strap snaps, and gets you like a giant rubber band."
            }
          },
          {
            "kind": "temptation",
            "label": "Take the thunder",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "All that thunder could be yours. Everyone would have to listen to you then.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "puddles",
        "title": "Puddles",
        "backdrop": "camp",
        "mood": {
          "weather": "rain"
        },
        "read": "“AAAAAH,” say all the clouds together, and down it comes. The farms turn green while you watch. Everybody jumps in puddles, and King Cumulus gives you a little cloud in a bottle. But Fizz is looking up at the moon. Something is being built there.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "sets": "you freed the thunder",
        "memories": [
          {
            "if": "resisted",
            "text": "A rainbow comes down, just where the Jedi is standing."
          }
        ],
        "ending": "won",
        "cues": [
          {
            "kind": "treasure",
            "label": "A cloud in a bottle",
            "intent": {
              "type": "give-thing",
              "name": "A cloud in a bottle"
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
      },
      {
        "id": "a-home-made-rumble",
        "title": "A Home-made Rumble",
        "backdrop": "camp",
        "mood": {
          "time": "dusk"
        },
        "read": "The thunder is gone. So you fetch every saucepan on the planet, and Fizz does the biggest noise that he knows. It is not quite thunder, but the clouds laugh so hard that they drizzle. That will do until the trunk comes back, marked “No such black hole”. Up on the moon, something is being built.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "ending": "lost",
        "cues": [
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
    "id": "the-last-lullaby",
    "title": "The Last Lullaby",
    "pitch": "Countess Hush, part 3. She means to switch off every sound in the galaxy, for ever.",
    "minutes": 45,
    "crawl": "Countess Hush has built the BIG SHUSH, a machine as large as a moon.\n\nAt midnight it will switch off every sound in the galaxy. No songs. No jokes. Nobody saying “I love you”.\n\nOne rusty ship and one small dragon are on their way…",
    "scenes": [
      {
        "id": "pillow-moon",
        "title": "The Pillow Moon",
        "backdrop": "space",
        "mood": {
          "tint": "purple"
        },
        "read": "The moon has been wrapped in pillows. On top stands a giant metal finger, held up to a giant pair of lips. Already the stars are twinkling more quietly. A flock of woolly droids comes jumping over a fence towards you. One. Two. Three. You feel very sleepy.",
        "secret": "Counting the Sheep Droids sends a pilot to sleep. The quiet near the moon stalls the Kazoo, which runs on tunes.",
        "withoutFighting": "Do not count them. Sheep follow anything that looks like a sheepdog.",
        "tries": [],
        "villains": [
          {
            "name": "Sheep Droids",
            "ends": "Where one goes, they all go."
          }
        ],
        "moveOn": "When they have landed, or after 10 minutes.",
        "aboard": true,
        "memories": [
          {
            "if": "you freed the thunder",
            "text": "The thunder rumbles “good luck” as you leave."
          }
        ],
        "steps": [
          {
            "ask": "Whatever you do, do not count the Sheep Droids!",
            "against": "Sheep Droids",
            "tries": [
              {
                "say": "Shear them",
                "how": "fight",
                "works": "{hero} fires, and leaves them pink and embarrassed.",
                "but": "The wool clogs everything.",
                "miss": "{hero} counts the targets first. Zzz."
              },
              {
                "say": "Round them up",
                "how": "stunt",
                "works": "{hero} darts about like a sheepdog, and pens some in a crater.",
                "but": "It is tiring work.",
                "miss": "They round up the Kazoo."
              },
              {
                "say": "Get Fizz to howl",
                "at": "Fizz",
                "works": "{hero} switches on the loudspeaker. “A-WOOOO!” Sheep scatter."
              }
            ],
            "warning": "Four, five, six",
            "trouble": "Butted",
            "done": "One sheep runs away, so all of the others follow it."
          },
          {
            "ask": "It is so quiet here that the Kazoo’s engine stops. She needs a tune, now!",
            "tries": [
              {
                "say": "Start a sing-song",
                "how": "talk",
                "works": "{hero} starts, and everyone joins in. The engine coughs.",
                "but": "Nobody knows the second verse.",
                "miss": "Everyone sings a different song."
              },
              {
                "say": "Play the pipes with spoons",
                "how": "fix",
                "works": "{hero} taps out a jig, and the needle dances.",
                "but": "One pipe was very hot.",
                "miss": "It sounds like a drawer falling downstairs."
              },
              {
                "say": "Tap-dance on the engine",
                "how": "stunt",
                "works": "Tippety-tap! {hero} gets one side going.",
                "but": "Only one side, so round you go.",
                "miss": "{hero} taps the ejector seat."
              }
            ],
            "warning": "Falling",
            "trouble": "Tumbling",
            "done": "Zzzoot! The Kazoo catches the tune, just in time."
          },
          {
            "ask": "Now to land. The pillows are so bouncy that nothing stays down.",
            "tries": [
              {
                "say": "Aim for a crack",
                "how": "stunt",
                "works": "{hero} slots a wing between two pillows.",
                "but": "There are crumbs down there.",
                "miss": "Boing. Boing. Boing."
              },
              {
                "say": "Drop the anchor",
                "how": "fix",
                "works": "{hero} hooks a giant button, and winds you in.",
                "but": "The button pops off.",
                "miss": "The anchor bounces back in."
              },
              {
                "say": "Find the cool side",
                "how": "sense",
                "works": "{hero} spots one flat, cool pillow.",
                "but": "It is a long way from anywhere.",
                "miss": "They all look the same to {hero}."
              }
            ],
            "warning": "Boing",
            "trouble": "A burst pillow",
            "done": "Flump. You are down. There are two ways into the machine."
          }
        ],
        "question": "Which way in?",
        "ways": [
          {
            "label": "Through her dreams",
            "to": "dream-room"
          },
          {
            "label": "Through the laundry",
            "to": "moon-laundry"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Everyone boards The Rusty Kazoo",
            "intent": {
              "type": "add-ship",
              "name": "The Rusty Kazoo",
              "crew": "all"
            }
          },
          {
            "kind": "place",
            "label": "Fizz",
            "intent": {
              "type": "add-threat",
              "name": "Fizz",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Sheep Droids",
            "intent": {
              "type": "add-threat",
              "name": "Sheep Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": true
            }
          },
          {
            "kind": "soft",
            "label": "Four, five, six",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The pilot’s head is nodding. Seven… eight…"
            }
          },
          {
            "kind": "soft",
            "label": "Falling",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The moon is getting bigger very quickly."
            }
          },
          {
            "kind": "soft",
            "label": "Boing",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "You bounce back up, higher than you started."
            }
          },
          {
            "kind": "hard",
            "label": "Butted",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "A ram with steel horns butts the Kazoo. What breaks?"
            }
          },
          {
            "kind": "hard",
            "label": "Tumbling",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The ship rolls over, and you land on the ceiling."
            }
          },
          {
            "kind": "hard",
            "label": "A burst pillow",
            "intent": {
              "type": "mc-move",
              "move": "turn-their-gear",
              "heroes": [
                "$hero"
              ],
              "text": "A pillow bursts, and feathers stuff your guns."
            }
          },
          {
            "kind": "temptation",
            "label": "Roast them",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "They look so soft and stupid. Wipe them all out, and enjoy it.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "dream-room",
        "title": "The Room of Lost Dreams",
        "backdrop": "temple",
        "mood": {
          "weather": "sparkles"
        },
        "read": "Forty years of dreams are waiting in here, with nobody to dream them. There is a flying pony, a lake of lemonade, and a birthday party with no guests. In the corner, a shadow with a lot of teeth is trying to look small. “I am her nightmare,” it says. “Sorry.”",
        "secret": "The Countess is not kept awake by noise. She is afraid of this nightmare, who is called Grue and never wanted the job. Made friendly, he will come and tell her so.",
        "withoutFighting": "The Alarm Droids all have snooze buttons.",
        "tries": [],
        "villains": [
          {
            "name": "Alarm Droids",
            "ends": "They stop for nine minutes if anyone presses snooze."
          }
        ],
        "moveOn": "When Grue has a new job, or after 10 minutes.",
        "stays": [
          "Grue"
        ],
        "sets": "Grue is friendly now",
        "steps": [
          {
            "ask": "Alarm Droids run in, to chase the dreams away.",
            "against": "Alarm Droids",
            "tries": [
              {
                "say": "Clock them",
                "how": "fight",
                "works": "{hero} sends cogs and springs flying. Time flies!",
                "but": "A minute hand gets stuck somewhere.",
                "miss": "{hero} is a second too late."
              },
              {
                "say": "Press all the snooze buttons",
                "how": "stunt",
                "works": "{hero} hops from head to head. Bip, bip, bip!",
                "but": "One of them bites.",
                "miss": "{hero} presses “Louder”."
              },
              {
                "say": "Tell them that it is Saturday",
                "how": "talk",
                "works": "“No school today,” says {hero}. Lots of them go back to bed.",
                "but": "They take {hero} for a pillow.",
                "miss": "“It is Tuesday, and you are LATE.”"
              }
            ],
            "warning": "About to ring",
            "trouble": "Rung",
            "done": "The Alarm Droids decide to have a lie-in."
          },
          {
            "ask": "The nightmare is called Grue. He does not want to be scary any more. Can you help?",
            "tries": [
              {
                "say": "Give him a party hat",
                "at": "Grue",
                "works": "{hero} pops it on. It is hard to be scary in a party hat."
              },
              {
                "say": "Brush all of his teeth",
                "how": "fix",
                "works": "{hero} scrubs until he has a lovely smile.",
                "but": "It takes nine toothbrushes.",
                "miss": "{hero} makes them sharper."
              },
              {
                "say": "Ask what he would like to be",
                "how": "talk",
                "at": "Grue",
                "works": "“A dream about kittens,” he tells {hero}, and grows whiskers.",
                "but": "And claws.",
                "miss": "“Nobody has ever asked,” he wails, and floods the floor."
              }
            ],
            "warning": "He is getting upset",
            "trouble": "Boo",
            "done": "Grue goes soft and fluffy. “Tell her that it is safe to sleep now,” he purrs."
          },
          {
            "ask": "The way out is up in the ceiling. Luckily, this is a dream.",
            "tries": [
              {
                "say": "Ride the flying pony",
                "how": "stunt",
                "works": "{hero} swoops round, picking up passengers.",
                "but": "It is a very bony pony.",
                "miss": "The pony turns into a teapot."
              },
              {
                "say": "Believe that you can fly",
                "how": "sense",
                "works": "{hero} believes it, and floats up like a bubble.",
                "but": "Then has a tiny doubt.",
                "miss": "{hero} believes in having no trousers on."
              },
              {
                "say": "Shake the lemonade lake",
                "how": "fix",
                "works": "{hero} gives it a stir, and a fountain lifts you up.",
                "but": "You will be sticky for days.",
                "miss": "It has gone flat."
              }
            ],
            "warning": "Running in treacle",
            "trouble": "The falling dream",
            "done": "Up you go, and out through the top of the dream."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Grue",
            "intent": {
              "type": "add-threat",
              "name": "Grue",
              "rank": "npc",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "10 Alarm Droids",
            "intent": {
              "type": "add-threat",
              "name": "Alarm Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 10,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "About to ring",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Their little hammers are all drawn back."
            }
          },
          {
            "kind": "soft",
            "label": "He is getting upset",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "When Grue is upset, he grows. He is growing."
            }
          },
          {
            "kind": "soft",
            "label": "Running in treacle",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Your legs have gone slow, the way that they do."
            }
          },
          {
            "kind": "hard",
            "label": "Rung",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "One goes off inside your hood."
            }
          },
          {
            "kind": "hard",
            "label": "Boo",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "He says “Boo” by accident, and you throw your weapon in the air."
            }
          },
          {
            "kind": "hard",
            "label": "The falling dream",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You have that dream where you fall, and land somewhere else."
            }
          },
          {
            "kind": "temptation",
            "label": "Use the nightmare",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "Make him bigger. Send him after her. She deserves a fright.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "A sip of lemonade (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "moon-laundry",
        "title": "The Moon Laundry",
        "backdrop": "factory",
        "mood": {
          "weather": "fog"
        },
        "read": "All of the moon’s pillowcases are washed down here. Sheets flap like sails, and the tubs are as big as ponds. One small Slipper Droid is doing it all by himself. He has a hole in his toe. “Are you the trouble?” he asks. “Oh, good. I am Odd. I have lost my other half.”",
        "secret": "The Slipper Droids love the Countess, and are worried about her. Odd’s other half, Even, is in the big dryer. Together, they will ask the rest to stand aside.",
        "withoutFighting": "The Iron Droids cannot pass a crease without stopping.",
        "tries": [],
        "villains": [
          {
            "name": "Iron Droids",
            "ends": "They stop when they run out of steam."
          }
        ],
        "moveOn": "When the pair are together, or after 10 minutes.",
        "stays": [
          "Odd the slipper"
        ],
        "sets": "the slippers are on your side",
        "steps": [
          {
            "ask": "Iron Droids come hissing down the boards. They think that you look crumpled.",
            "against": "Iron Droids",
            "tries": [
              {
                "say": "Knock them into the tub",
                "how": "fight",
                "works": "Splash, fizz! {hero} cools them right down.",
                "but": "The water is scalding.",
                "miss": "{hero} grabs the hot end."
              },
              {
                "say": "Hide in the sheets",
                "how": "sneak",
                "works": "{hero} drifts by, disguised as a ghost.",
                "but": "And gets pegged out for a bit.",
                "miss": "The sheet has two feet sticking out."
              },
              {
                "say": "Point out a crease",
                "how": "talk",
                "works": "“You missed a bit,” says {hero}. They rush off in horror.",
                "but": "One irons a sleeve on the way.",
                "miss": "“Yes,” they say. “It is you.”"
              }
            ],
            "warning": "Full steam",
            "trouble": "Pressed",
            "done": "The irons run out of steam, and sit up on their heels."
          },
          {
            "ask": "Something is going round and round in the giant dryer. It is Odd’s other half!",
            "tries": [
              {
                "say": "Stop the dryer",
                "how": "fix",
                "works": "{hero} finds the right knob, out of forty. It slows down.",
                "but": "The other thirty-nine did things too.",
                "miss": "{hero} sets it to Shrink."
              },
              {
                "say": "Run inside, like a hamster",
                "how": "stunt",
                "works": "{hero} sprints round the drum, and grabs a fluffy heel.",
                "but": "Now everything is static.",
                "miss": "{hero} goes round with the socks."
              },
              {
                "say": "Lift Odd up to the window",
                "at": "Odd the slipper",
                "works": "{hero} lifts him. “Hold on, Even! I am here!”"
              }
            ],
            "warning": "Extra spin",
            "trouble": "Tumbled",
            "done": "Out pops Even, warm and fluffy. “We will tell the others,” they say. “She needs help, not hush.”"
          },
          {
            "ask": "The only way up is the laundry chute, and washing is pouring down it.",
            "tries": [
              {
                "say": "Climb a rope of sheets",
                "how": "stunt",
                "works": "{hero} goes up hand over hand, and ties it off.",
                "but": "The knots are not very good.",
                "miss": "{hero} climbs as fast as the sheet comes down."
              },
              {
                "say": "Make a hot-air balloon",
                "how": "fix",
                "works": "{hero} holds a duvet cover over the dryer. It swells!",
                "but": "It singes a bit.",
                "miss": "It was a string vest."
              },
              {
                "say": "Shout “No more washing!”",
                "how": "talk",
                "works": "The pouring stops. “Sorry!” someone calls to {hero}.",
                "but": "Then comes one last wet towel.",
                "miss": "“MORE washing? Right you are!”"
              }
            ],
            "warning": "A big load",
            "trouble": "A ton of socks",
            "done": "You pop out at the top, smelling of lavender."
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Odd the slipper",
            "intent": {
              "type": "add-threat",
              "name": "Odd the slipper",
              "rank": "npc",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "5 Iron Droids",
            "intent": {
              "type": "add-threat",
              "name": "Iron Droids",
              "rank": "minor",
              "nature": "droid",
              "count": 5,
              "flying": false
            }
          },
          {
            "kind": "soft",
            "label": "Full steam",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Their dials click round to “Very hot”."
            }
          },
          {
            "kind": "soft",
            "label": "Extra spin",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The dryer clicks over to Extra Spin."
            }
          },
          {
            "kind": "soft",
            "label": "A big load",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Something dark is blocking the top of the chute."
            }
          },
          {
            "kind": "hard",
            "label": "Pressed",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Tssss! You get a very neat crease, where you did not want one."
            }
          },
          {
            "kind": "hard",
            "label": "Tumbled",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "You are sucked in, tumbled, and shot out of the fluff pipe."
            }
          },
          {
            "kind": "hard",
            "label": "A ton of socks",
            "intent": {
              "type": "mc-move",
              "move": "take-their-things",
              "heroes": [
                "$hero"
              ],
              "text": "Wet socks bury you. When you climb out, your weapon is missing."
            }
          },
          {
            "kind": "temptation",
            "label": "Make him talk",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "He works for HER. Hold him over the tub until he tells you everything.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "Warm towels (ends Angry)",
            "intent": {
              "type": "take-break"
            }
          }
        ]
      },
      {
        "id": "big-shush",
        "title": "Inside the Big Shush",
        "backdrop": "corridor",
        "mood": {
          "tint": "blue"
        },
        "read": "You are inside the giant finger. It is so quiet that you can hear your own hair growing. Then Fizz opens his mouth, and nothing comes out. His voice is floating off up a glass pipe, like a little gold bubble! A librarian droid as tall as a tree looks down at you.",
        "secret": "Fizz’s voice holds every sound that he has ever heard. Fill the countdown on each miss. If it fills, he gets it back only at the top.",
        "withoutFighting": "The Librarian must help anyone who asks for a book.",
        "tries": [],
        "villains": [
          {
            "name": "The Librarian",
            "ends": "One good hit stops her. So does a really hard question."
          }
        ],
        "moveOn": "When Fizz has his voice back, or after 10 minutes.",
        "stays": [
          "The voice floats away"
        ],
        "memories": [
          {
            "if": "Grue is friendly now",
            "text": "You still have glitter in your ears."
          },
          {
            "if": "the slippers are on your side",
            "text": "Every Slipper Droid that you pass looks the other way, and points upstairs."
          }
        ],
        "steps": [
          {
            "ask": "The Librarian holds up a sign. It says: NO HEROES IN THE LIBRARY.",
            "against": "The Librarian",
            "tries": [
              {
                "say": "Ask for a very rare book",
                "how": "talk",
                "works": "{hero} asks for “Knitting for Whales”. Her eyes light up.",
                "but": "But there is a form to fill in.",
                "miss": "She has it in her pocket."
              },
              {
                "say": "Hide behind a big book",
                "how": "sneak",
                "works": "{hero} shuffles by, pretending to read.",
                "but": "It is a very heavy book.",
                "miss": "It is upside down."
              },
              {
                "say": "Topple a bookcase",
                "how": "fight",
                "works": "{hero} gives it a shove. She is buried in dictionaries!",
                "but": "So is a foot.",
                "miss": "One thin pamphlet falls out."
              }
            ],
            "warning": "The date stamp",
            "trouble": "Overdue",
            "done": "The Librarian goes off to put everything in order. It will take years."
          },
          {
            "ask": "There goes the gold bubble, up through the pipes. After it!",
            "tries": [
              {
                "say": "Race it up the ladders",
                "how": "stunt",
                "works": "{hero} gets ahead of it, three rungs at a time.",
                "but": "And misses the last rung.",
                "miss": "{hero} races up the wrong ladder, and wins."
              },
              {
                "say": "Turn off a tap",
                "how": "fix",
                "works": "{hero} spins a wheel, and the bubble slows down.",
                "but": "The pipe starts to bulge.",
                "miss": "{hero} turns on the hot."
              },
              {
                "say": "Watch where Fizz is looking",
                "how": "sense",
                "at": "Fizz",
                "works": "He can feel it! {hero} follows his nose.",
                "but": "His nose goes through some tight spots.",
                "miss": "Fizz is looking at a biscuit."
              }
            ],
            "warning": "A fork in the pipe",
            "trouble": "Sucked in",
            "done": "The bubble is stuck in a bend, right in front of you."
          },
          {
            "ask": "It is as thin as soap. How will you get it back into Fizz?",
            "tries": [
              {
                "say": "Unscrew the pipe, gently",
                "how": "fix",
                "works": "{hero} turns it a hair at a time, and a gap opens.",
                "but": "Cramp!",
                "miss": "It was a left-handed screw."
              },
              {
                "say": "Catch it in a hat",
                "how": "stunt",
                "works": "{hero} scoops, as softly as a snowflake.",
                "but": "While standing on one toe.",
                "miss": "{hero} catches somebody’s head."
              },
              {
                "say": "Tell Fizz to open wide",
                "at": "Fizz",
                "works": "{hero} holds him up. He has never been so still."
              }
            ],
            "warning": "It is wobbling",
            "trouble": "Flying glass",
            "done": "Gulp. Fizz blinks. “Ding-dong,” he says, and hugs you all."
          }
        ],
        "late": "The bubble floats out at the very top. Fizz flies after it, and gulps it down, right under the Countess’s nose.",
        "cues": [
          {
            "kind": "place",
            "label": "The Librarian",
            "intent": {
              "type": "add-threat",
              "name": "The Librarian",
              "rank": "moderate",
              "nature": "droid",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "The voice floats away",
            "intent": {
              "type": "add-clock",
              "name": "The voice floats away",
              "size": 4
            }
          },
          {
            "kind": "soft",
            "label": "The date stamp",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "She inks a rubber stamp as big as a door."
            }
          },
          {
            "kind": "soft",
            "label": "A fork in the pipe",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The pipe splits into ten, and so does the glow."
            }
          },
          {
            "kind": "soft",
            "label": "It is wobbling",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The bubble wobbles. One more bump, and it will burst."
            }
          },
          {
            "kind": "hard",
            "label": "Overdue",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "THUMP! You are stamped OVERDUE."
            }
          },
          {
            "kind": "hard",
            "label": "Sucked in",
            "intent": {
              "type": "mc-move",
              "move": "separate",
              "heroes": [
                "$hero"
              ],
              "text": "Thoop! A pipe sucks you up, and spits you out somewhere else."
            }
          },
          {
            "kind": "hard",
            "label": "Flying glass",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "The pipe shatters. The bubble is fine, but you are not."
            }
          },
          {
            "kind": "temptation",
            "label": "Let it go",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "No more honks. No more doorbells. Would you really miss it?",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          },
          {
            "kind": "rest",
            "label": "A quiet sit-down (if anyone is Injured)",
            "intent": {
              "type": "heal"
            }
          }
        ]
      },
      {
        "id": "midnight",
        "title": "One Minute to Midnight",
        "backdrop": "temple",
        "mood": {
          "time": "night"
        },
        "read": "At the top is a bedroom. Countess Hush sits in a huge bed, with her hand on a huge switch. She is so tired that she has her slippers on her ears. “One click,” she whispers, “and I can sleep.” The clock begins to strike twelve.",
        "secret": "Silence will not help her. She needs her lullaby, and somebody to stay. Fill the countdown on each miss.",
        "withoutFighting": "Give her the music box, hum its tune, or just tuck her in.",
        "tries": [],
        "villains": [
          {
            "name": "Bedbug Droids",
            "ends": "They curl up and snore as soon as somebody tucks them in."
          },
          {
            "name": "Countess Hush",
            "ends": "She falls asleep if she is given her lullaby. Otherwise, she falls when the machine does."
          }
        ],
        "moveOn": "When she is asleep or beaten, or the countdown is full. Then pick the ending that fits.",
        "memories": [
          {
            "if": "you were kind to the Countess",
            "text": "The door is not locked. A note on it says: “You were kind once. Please do not try to stop me.”"
          },
          {
            "if": "you teased the Countess",
            "text": "A note on the door says: “No tricks. I have not forgotten.”"
          }
        ],
        "steps": [
          {
            "ask": "Bedbug Droids swarm out from under the mattress. Do not let them bite!",
            "against": "Bedbug Droids",
            "tries": [
              {
                "say": "Stamp on them",
                "how": "fight",
                "works": "{hero} does a crunchy little dance.",
                "but": "Some get into a boot.",
                "miss": "{hero} stamps on the other foot."
              },
              {
                "say": "Shake out the blanket",
                "how": "stunt",
                "works": "{hero} gives one great flap, and bugs fly out of the window.",
                "but": "It is a very dusty blanket.",
                "miss": "{hero} shakes them over everyone."
              },
              {
                "say": "Call the slippers",
                "works": "{hero} claps. A hundred slippers come in, and go splat, splat, splat!",
                "if": "the slippers are on your side"
              },
              {
                "say": "Call Grue",
                "works": "{hero} calls. A huge fluffy shadow pounces on the bugs, purring.",
                "if": "Grue is friendly now"
              }
            ],
            "warning": "Up your sleeves",
            "trouble": "Bitten",
            "done": "The last bedbugs scuttle off to a hotel."
          },
          {
            "ask": "Her hand is pushing the switch. Stop her!",
            "against": "Countess Hush",
            "tries": [
              {
                "say": "Blast the machine",
                "how": "fight",
                "works": "{hero} hits it, and she snatches her hand away from the sparks.",
                "but": "The sparks go everywhere.",
                "miss": "The shot makes no noise, and no hole."
              },
              {
                "say": "Jam the switch",
                "how": "fix",
                "works": "{hero} wedges a hot-water bottle under it.",
                "but": "It bursts.",
                "miss": "{hero} oils it by mistake."
              },
              {
                "say": "Tell her what she would miss",
                "how": "talk",
                "works": "“Rain on the roof,” says {hero}. “Purring.” Her hand slows down.",
                "but": "It makes {hero} homesick.",
                "miss": "“Drills,” she says. “Snoring. Recorders.”"
              }
            ],
            "warning": "Halfway down",
            "trouble": "Hushed",
            "done": "She lets go, and bursts into tears. “I am just so TIRED!”"
          },
          {
            "ask": "The machine is still humming, and so is the clock. How will this end?",
            "tries": [
              {
                "say": "Open the music box",
                "at": "Countess Hush",
                "works": "{hero} lifts the silver lid. Tinkle, tinkle. “Oh,” she says. “Oh, it is MINE.”",
                "sets": "she has her lullaby",
                "if": "you have the music box"
              },
              {
                "say": "Ask Fizz for the tortoise’s tune",
                "at": "Fizz",
                "works": "{hero} nods, and Fizz tinkles like a music box. She goes quite still.",
                "sets": "she has her lullaby",
                "if": "you know the tune"
              },
              {
                "say": "Tuck her in, and stay",
                "how": "talk",
                "at": "Countess Hush",
                "works": "{hero} smooths the blanket, and hums. “Nobody has stayed before,” she says.",
                "but": "She holds on very tight.",
                "miss": "“You are sitting on my foot.”",
                "sets": "she has her lullaby"
              },
              {
                "say": "Pull the machine’s plug",
                "how": "fix",
                "works": "{hero} finds it behind the bed, and heaves. The hum drops.",
                "but": "It is very dusty back there.",
                "miss": "That was the bedside lamp."
              }
            ],
            "warning": "The last stroke",
            "trouble": "The tantrum",
            "done": "The Big Shush gives one last sigh, and stops."
          },
          {
            "against": "Countess Hush",
            "tries": [],
            "done": "Her eyes close. Then comes the loudest SNORE that the galaxy has ever heard.",
            "exit": "friend",
            "if": "she has her lullaby"
          },
          {
            "against": "Countess Hush",
            "tries": [],
            "done": "The bed folds up, with the Countess inside. “Bother,” says the bed.",
            "exit": "falls",
            "unless": "she has her lullaby"
          }
        ],
        "late": "BONG. It is midnight. Click.",
        "question": "How did it end?",
        "ways": [
          {
            "to": "the-quietest-night",
            "if": "late"
          },
          {
            "to": "sweet-dreams",
            "if": "she has her lullaby"
          },
          {
            "to": "a-noisy-galaxy"
          }
        ],
        "cues": [
          {
            "kind": "place",
            "label": "Countess Hush",
            "intent": {
              "type": "add-threat",
              "name": "Countess Hush",
              "rank": "major",
              "nature": "other",
              "count": 1,
              "flying": false
            }
          },
          {
            "kind": "place",
            "label": "12 Bedbug Droids",
            "intent": {
              "type": "add-threat",
              "name": "Bedbug Droids",
              "rank": "minion",
              "nature": "droid",
              "count": 12,
              "flying": false
            }
          },
          {
            "kind": "clock",
            "label": "Midnight",
            "intent": {
              "type": "add-clock",
              "name": "Midnight",
              "size": 5
            }
          },
          {
            "kind": "soft",
            "label": "Up your sleeves",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "Something is crawling up your sleeve. Lots of somethings."
            }
          },
          {
            "kind": "soft",
            "label": "Halfway down",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The switch is halfway down. You cannot hear your own feet."
            }
          },
          {
            "kind": "soft",
            "label": "The last stroke",
            "intent": {
              "type": "mc-move",
              "move": "trouble-coming",
              "hard": false,
              "text": "The clock draws back its hammer for the twelfth stroke."
            }
          },
          {
            "kind": "hard",
            "label": "Bitten",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "Nip, nip, nip, nip, NIP!"
            }
          },
          {
            "kind": "hard",
            "label": "Hushed",
            "intent": {
              "type": "mc-move",
              "move": "hurt",
              "heroes": [
                "$hero"
              ],
              "text": "A wave of silence hits you like a mattress."
            }
          },
          {
            "kind": "hard",
            "label": "The tantrum",
            "intent": {
              "type": "mc-move",
              "move": "make-them-pay",
              "heroes": [
                "$hero"
              ],
              "text": "She throws everything on the bedside table at you."
            }
          },
          {
            "kind": "temptation",
            "label": "Keep her awake",
            "intent": {
              "type": "tempt",
              "hero": "$hero",
              "text": "After all that she has done? Make sure that she never sleeps again.",
              "reward": {
                "kind": "forward"
              },
              "whispered": false
            }
          }
        ]
      },
      {
        "id": "sweet-dreams",
        "title": "Sweet Dreams",
        "backdrop": "city",
        "mood": {
          "time": "dawn"
        },
        "read": "The Countess sleeps for nine days. When she wakes up, she has pink cheeks, and she asks for the loudest breakfast that there is. She gives back every jar, and opens a school for drummers. To you she gives her nightcap. Fizz says one real word, his very first. It is “Friends”.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "Grue is friendly now",
            "text": "She dreamt about kittens."
          },
          {
            "if": "you teased the Countess",
            "text": "She also puts a whoopee cushion on your seat. Now you are even."
          }
        ],
        "ending": "won",
        "cues": [
          {
            "kind": "treasure",
            "label": "The Countess’s nightcap",
            "intent": {
              "type": "give-thing",
              "name": "The Countess’s nightcap"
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
      },
      {
        "id": "a-noisy-galaxy",
        "title": "A Noisy Galaxy",
        "backdrop": "city",
        "mood": {
          "weather": "sparkles"
        },
        "read": "Every bell, drum and baby in the galaxy goes off at once, to say thank you. The Jedi take the Countess to a quiet room, with a doctor who is good at sleep. You are given the big switch, to keep it safe. Fizz says one real word, his very first. It is “Friends”.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "memories": [
          {
            "if": "you were kind to the Countess",
            "text": "A week later, you get a postcard. It says: “Had a nap.”"
          }
        ],
        "ending": "won",
        "cues": [
          {
            "kind": "treasure",
            "label": "The big switch",
            "intent": {
              "type": "give-thing",
              "name": "The big switch"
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
      },
      {
        "id": "the-quietest-night",
        "title": "The Quietest Night",
        "backdrop": "temple",
        "mood": {
          "time": "dawn"
        },
        "read": "Every sound in the galaxy goes out. The Countess lies down, and waits. But she still cannot sleep, and now it is lonely as well. You could go home. Instead you sit by her bed, all through the long, silent night. At dawn she looks at you, and switches it back on herself. “Thank you for staying,” she says, out loud.",
        "secret": "",
        "withoutFighting": "",
        "tries": [],
        "villains": [],
        "moveOn": "",
        "ending": "lost",
        "cues": [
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
