import type { Adventure } from '../../../table/adventure.ts';
import {
  ambush,
  countdown,
  droids,
  firstAid,
  hard,
  noRoll,
  npc,
  rest,
  roll,
  ship,
  soft,
  temptation,
  theEnd,
  villain,
} from './cues.ts';

export const secretRecipe: Adventure = {
  id: 'secret-recipe',
  title: 'The Secret Recipe',
  pitch: 'A rescue. The droids have kidnapped the fleet’s cook by mistake. Best for your very first game.',
  minutes: 45,
  crawl:
    'Disaster! Granny Ombo, the best cook in the Republic fleet, has been snatched by droids.\n\nTheir spies heard that she has a secret recipe “strong enough to flatten an army”. They think it is a weapon. It is a dumpling.\n\nNow ten thousand clones are going without their dinner, and only a few brave heroes can bring her home…',
  scenes: [
    {
      id: 'wobbly-moon',
      title: 'The Wobbly Moon',
      backdrop: 'cantina',
      read: 'A trail of flour leads you into the Wobbly Moon, the stickiest café in the galaxy. The band stops playing. Six Battle Droids are poking the tables, looking for someone. Under the nearest table, a small furry waiter is trembling so hard that the spoons rattle. He is holding Granny Ombo’s hat. What do you do?',
      secret:
        'The waiter, Pib, saw everything: Baron Snood took Granny to his factory beyond the jungle. Pib tells as soon as he feels safe, whatever the dice say. Play him with a squeak. The droids have forgotten what he looks like.',
      withoutFighting:
        'The droids believe almost anything. Send them the wrong way, or smuggle Pib out inside the big drum.',
      tries: [
        roll('I blast the droids!', 'fight', 'Bits of droid land in the soup.'),
        roll('He went that way!', 'negotiate', 'They thank you and march into a cupboard.'),
        noRoll('I tell the waiter not to be scared.', 'Kindness just works. Pib hugs your leg.'),
      ],
      villains: [
        { name: 'Battle Droids', ends: 'They run when only two are left, arguing about whose fault it was.' },
      ],
      moveOn:
        'When Pib has told them about the factory, or after 8 minutes. Take Pib and any droids off the table.',
      cues: [
        droids({ name: 'Battle Droids', rank: 'minion', count: 6 }),
        npc('Pib the waiter'),
        soft(
          'The tablecloth lifts',
          'trouble-coming',
          'A droid bends down and starts to lift Pib’s tablecloth.',
        ),
        soft(
          'The pudding trolley',
          'opportunity',
          'A huge trolley of jelly is parked at the top of the ramp. Its brake looks loose.',
        ),
        hard(
          'Lost in the custard',
          'take-their-things',
          'Your weapon flies across the room and sinks into a vat of custard. Glop.',
        ),
        ambush(
          'The band are droids',
          { name: 'Battle Droids', rank: 'minion', count: 4 },
          'The band pull off their wigs. They were droids all along!',
        ),
        temptation(
          'Frighten him',
          'Being kind takes so long. Growl at the little waiter, and he will tell you everything.',
        ),
      ],
    },
    {
      id: 'snoring-bridge',
      title: 'The Snoring Bridge',
      backdrop: 'jungle',
      read: 'The jungle drips and squawks. Ahead is a deep, misty canyon, and on the far side you can see the Baron’s chimneys. There is just one way across: a long, green, mossy bridge. The bridge goes up. The bridge goes down. The bridge is snoring! Behind you, metal feet are squelching closer. How will you get across?',
      secret:
        'The bridge is Mumbo, a gentle giant lizard who dozed off with her chin on one cliff and her tail on the other. A droid aerial is stuck between her toes. Pull it out and she is a friend for life. Anyone who falls lands in springy moss.',
      withoutFighting:
        'Tiptoe over, swing on the vines, or wake Mumbo politely. Once she likes you, she flicks the droids away with her tail.',
      tries: [
        roll('I swing across on a vine!', 'stunt', 'Ask to hear their jungle yell.'),
        roll('Is the bridge all right?', 'read', 'Her foot hurts. Point out the aerial.'),
        noRoll('I pull the thing out of her toe.', 'She sighs happily and licks you from boots to hair.'),
      ],
      villains: [
        {
          name: 'Super Battle Droids',
          ends: 'They are scared of heights, and give up once everyone is across.',
        },
      ],
      moveOn:
        'When everyone is across, or after 8 minutes. Mumbo fishes out anyone who fell. Take her and the droids off the table.',
      cues: [
        npc('Mumbo the bridge'),
        droids({ name: 'Super Battle Droids', rank: 'minor', count: 3 }),
        soft('A tickly nose', 'trouble-coming', 'The bridge’s nose twitches. “Aah… aaah…”'),
        soft(
          'Rolling over',
          'put-in-a-spot',
          'The bridge mumbles in her sleep, and slowly begins to roll over.',
        ),
        hard(
          'The sneeze',
          'separate',
          '“CHOO!” You sail through the air and land in a treetop, far from your friends.',
        ),
        hard('Prickly landing', 'hurt', 'You slip, and sit down hard on the prickliest plant in the jungle.'),
        temptation(
          'Make her obey',
          'She is only a beast. Squeeze her sore foot, and she will do whatever you say.',
        ),
        rest('Catch your breath'),
      ],
    },
    {
      id: 'dumpling-factory',
      title: 'The Dumpling Factory',
      backdrop: 'factory',
      read: 'The factory should be making tanks. Instead, dumplings as big as sofas rumble along the belts, while droids poke them and wait for the bang. High above, a cage swings from a crane. “Coo-ee!” calls Granny Ombo. “Did you wipe your feet?” Then the crane starts moving her towards the Baron’s ship. What do you do?',
      secret:
        'Granny has put in a hundred times too much yeast, on purpose: the dough is still rising. The crane’s password is “password”. Fill one step of the countdown on each miss. If it fills, she is carried to the hangar and they can free her there.',
      withoutFighting:
        'Ride the belt inside a dumpling, stop the crane from its computer, or pretend to be the kitchen inspectors.',
      tries: [
        roll('I stop the crane!', 'fix', 'The cage comes down with a ding.'),
        roll('I bounce off a dumpling!', 'stunt', 'Boing, right up to the cage.'),
        noRoll('I taste one.', 'It is the best thing you have ever eaten. Ask what it tastes of.'),
      ],
      villains: [
        { name: 'Battle Droids', ends: 'They put their hands up if Granny is free and gives them a look.' },
        { name: 'Droideka', ends: 'One good hit stops it. So does rolling into the dough.' },
      ],
      moveOn:
        'When Granny is free or the countdown fills, or after 12 minutes. Remove the droids and the countdown. Granny stays.',
      cues: [
        npc('Granny Ombo'),
        droids({ name: 'Battle Droids', rank: 'minion', count: 12 }),
        countdown('The cage reaches the hangar', 4),
        soft(
          'The dough is rising',
          'trouble-far-off',
          'At the back of the factory, a giant pot groans. Its lid is lifting.',
        ),
        soft(
          'Something rolls',
          'clankers-arrive',
          'One of those dumplings is made of metal, and it is rolling your way.',
        ),
        ambush(
          'Not a dumpling',
          { name: 'Droideka', rank: 'moderate', count: 1 },
          'The metal dumpling unfolds. It is a Droideka, covered in flour!',
        ),
        hard(
          'Wrapped in pastry',
          'capture',
          'A robot arm scoops you up, wraps you in pastry and pops you on a shelf.',
        ),
        temptation(
          'Smash it all',
          'They put a granny in a cage. Get angry. Get really angry, and tear this place apart.',
        ),
        firstAid('Granny’s soup'),
      ],
    },
    {
      id: 'baron-snood',
      title: 'Dinner with the Baron',
      backdrop: 'hangar',
      read: 'A wave of dough bursts through the doors behind you and oozes across the hangar. There is one ship left. In front of it stands Baron Snood, in a stomping metal suit with a very tall hat. “Nobody leaves until I have the secret ingredient!” he shouts. His tummy gives an enormous rumble. What do you do?',
      secret:
        'The secret ingredient is someone to share it with. The Baron has eaten alone for twenty years. Fill the countdown on each miss: when it is full, the dough squeezes everyone safely out through the roof, ship and all. End at the fleet’s great dinner, and ask each hero what they order.',
      withoutFighting:
        'Invite him to dinner: nobody ever has. Or unplug his suit, or slip aboard between its legs.',
      tries: [
        roll(
          'I chop the legs off his suit!',
          'fight',
          'He is a major threat, so each hit gives him a condition.',
        ),
        roll('Do you want to eat with us?', 'negotiate', 'His lip wobbles. “Is there pudding?”'),
        roll('I fly us out of here!', 'stunt', 'The ship pops out of the dough like a cork.'),
      ],
      villains: [
        {
          name: 'Baron Snood',
          ends: 'With two conditions, his suit falls apart and he flees in his hat, which is an escape pod. He gives up at once if he agrees to dinner.',
        },
      ],
      moveOn:
        'When Granny is aboard and the Baron has fled or made friends. Clear the table, tell the dinner, then tap The End.',
      cues: [
        villain('Baron Snood', 'other'),
        ship('Everyone boards the Gravy Boat', 'The Gravy Boat'),
        countdown('The dough fills the hangar', 4),
        soft(
          'A giant foot',
          'put-in-a-spot',
          'The Baron lifts one huge metal foot. Its shadow falls over you.',
        ),
        soft(
          'A table for one',
          'opportunity',
          'Inside his suit you spot a tiny table, with one plate and one spoon. He looks lonely.',
        ),
        hard('The giant whisk', 'hurt', 'A giant whisk pops out of the suit and spins you into the wall!'),
        hard('Gummed up', 'turn-their-gear', 'Splat! Sticky dough gums up your weapons.'),
        ambush(
          'The Baron’s butlers',
          { name: 'Butler Droids', rank: 'minion', count: 8 },
          'The Baron rings a bell. In march his butlers, armed with trays!',
        ),
        temptation(
          'Leave him stuck',
          'He started all this. Push him into the dough and leave him there. He deserves it.',
        ),
        theEnd,
      ],
    },
  ],
};
