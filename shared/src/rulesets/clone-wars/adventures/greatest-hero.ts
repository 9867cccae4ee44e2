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
  soft,
  temptation,
  theEnd,
  villain,
} from './cues.ts';

export const greatestHero: Adventure = {
  id: 'greatest-hero',
  title: 'The Greatest Hero in the Galaxy',
  pitch:
    'A Sith’s trap. There is one golden prize, and someone wants you to quarrel over it. Full of temptations.',
  minutes: 45,
  crawl:
    'A golden letter has arrived! It promises a magnificent prize to the GREATEST HERO IN THE GALAXY, at an old temple on the desert moon of Ozzuli.\n\nThree famous heroes have already gone to collect it. None of them has come back.\n\nThe Jedi Council smells a trap, and has sent its most trusted team to walk right into it…',
  scenes: [
    {
      id: 'red-carpet',
      title: 'The Red Carpet',
      backdrop: 'desert',
      read: 'In the middle of the empty desert lies a long red carpet. It leads to a door in a cliff, guarded by droids in bow ties. A round little robot rolls up, throwing confetti. “Welcome to the trap!” she says. “Party! I meant party. Only the greatest hero may go in. Which of you is it?”',
      secret:
        'Darth Velvet has built a machine that runs on quarrels, and wants the heroes to squabble. Her greeter, Oops-3, is hopeless at lying and would love a kinder job. Any answer opens the door, but “all of us” makes her light up. If real feelings get hurt, pause and say that it is the villain’s trick.',
      withoutFighting:
        'Say “all of us”, dress up as the caterers, or just ask Oops-3 where the back door is.',
      tries: [
        noRoll(
          'We are all the greatest!',
          'Oops-3 checks her list. “Nobody has ever said that!” The door opens.',
        ),
        roll('Is she telling fibs?', 'read', 'Yes. “There are no prisoners downstairs!” she adds.'),
        roll('I sneak in under the carpet.', 'stunt', 'The guards salute the passing lump.'),
      ],
      villains: [
        {
          name: 'Bow-tie Droids',
          ends: 'They run off to change when half have fallen, or if their ties get dirty.',
        },
      ],
      moveOn:
        'When everyone is inside, or after 8 minutes. Take the guards off the table. Oops-3 comes along if anyone was nice to her.',
      cues: [
        npc('Oops-3', 'droid'),
        droids({ name: 'Bow-tie Droids', rank: 'minion', count: 8 }),
        soft(
          'A sandstorm',
          'trouble-far-off',
          'Behind you the sky is turning orange. A sandstorm is on its way.',
        ),
        soft(
          'The carpet twitches',
          'trouble-coming',
          'The far end of the carpet lifts up, like a snake having a look round.',
        ),
        hard(
          'Rolled up',
          'separate',
          'Thwip! The carpet rolls you up like a pancake and whisks you through the door.',
        ),
        hard(
          'The cloakroom',
          'take-their-things',
          '“No weapons at the party!” A magnet grabs yours. You get a cloakroom ticket.',
        ),
        temptation(
          'Say that it is you',
          'You know that it is you. Go on, say it. The others only slow you down.',
        ),
      ],
    },
    {
      id: 'fibbing-echoes',
      title: 'The Cave of Fibbing Echoes',
      backdrop: 'cave',
      read: 'The door booms shut. You are in a cave of purple crystals, with stepping stones across a bubbling pool of slime. “Hello?” someone calls. “You smell of socks!” says the echo, in your friend’s voice. But your friend never said a word! The crystals glow brighter, and the first stone starts to sink. What do you do?',
      secret:
        'The echoes are Parrot Droids, hiding on the ceiling. Keep their insults silly, and about the heroes, never the players. Cross words sink the stones. Each kind thing that a hero says about someone else raises one. The slime is only warm and smelly.',
      withoutFighting:
        'Pay each other compliments until the stones make a path, or give the Parrots a tongue-twister to copy.',
      tries: [
        noRoll('I say that my friend is brave.', 'A stone rises, with a ping. Ask everyone for one.'),
        roll('I jump across really fast!', 'stunt', 'Hop, hop, wobble, hop.'),
        roll('I make the echo say nice things.', 'fix', '“Lovely socks!” it squawks.'),
      ],
      villains: [
        { name: 'Parrot Droids', ends: 'They fizzle and drop once every hero has said something kind.' },
      ],
      moveOn:
        'When everyone is over the slime, or after 10 minutes. Bring back anyone who is separated, and remove the Parrots.',
      cues: [
        droids({ name: 'Parrot Droids', rank: 'minion', count: 7, flying: true }),
        soft(
          'Another fib',
          'turn-it-back',
          '“You fight like a sleepy sandwich!” says the echo. Another stone sinks.',
        ),
        soft(
          'A metal feather',
          'opportunity',
          'A small metal feather floats down from the ceiling. Something up there giggles.',
        ),
        hard(
          'Down the slime slide',
          'separate',
          'The stone tips up, and you whoosh away down a slimy slide!',
        ),
        hard('A falling crystal', 'hurt', 'The echo shrieks, and a crystal drops right on your toe.'),
        temptation(
          'Say something worse',
          'What if your friend really did say it? Say something worse back. It will feel wonderful.',
          true,
        ),
        rest('Wring out your socks'),
      ],
    },
    {
      id: 'hall-of-prizes',
      title: 'The Hall of Prizes',
      backdrop: 'temple',
      read: 'Gold glitters everywhere. There is a gift for each of you, with your name on, and it is just what you always wanted. Beyond them, the three lost heroes float in giant bubbles, arguing about who is best. Purple sparks run from the bubbles into a pipe. Two stone guards turn their heads. What is your gift, and what do you do?',
      secret:
        'Ask each player what their gift is, then tempt them with it. The gifts are only painted light. The prisoners are Master Dool, Captain Brag and a droid called Number One. A bubble pops when its prisoner says sorry. Freed, they warn that the Sith is weak when people help each other.',
      withoutFighting:
        'The guards only chase people who hold a gift. Help the prisoners to make up, or turn off the bubble tap.',
      tries: [
        roll('Stop arguing and say sorry!', 'negotiate', 'A long pause. A tiny “sorry”. Pop!'),
        roll('I block up the pipe.', 'fix', 'The bubbles sag. Upstairs, someone shrieks.'),
        noRoll('I do not want my present.', 'It turns into an old turnip. That was close.'),
      ],
      villains: [
        { name: 'Statue Droids', ends: 'Each falls to one good hit. Both freeze when the last bubble pops.' },
      ],
      moveOn:
        'When the prisoners are free, or after 10 minutes. They run to fetch the ship. Take them and the guards off the table.',
      cues: [
        npc('The three lost heroes'),
        droids({ name: 'Statue Droids', rank: 'moderate', count: 2 }),
        soft('An empty bubble', 'capture', 'A new bubble wobbles out of the tap. It is exactly your size.'),
        soft(
          'Humming upstairs',
          'trouble-far-off',
          'Up where the pipe goes, a huge machine hums. Someone is humming along.',
        ),
        hard(
          'Bubbled',
          'capture',
          'Bloop! You are inside a bubble, floating up to the ceiling without your weapon.',
        ),
        hard(
          'A stone fist',
          'trade-blows',
          'A stone fist swings round and skids you across the shiny floor.',
        ),
        temptation(
          'Take your gift',
          'It has your name on it. Take it, and take your friends’ presents too. You have earned them.',
        ),
        firstAid('Master Dool’s healing hands'),
      ],
    },
    {
      id: 'darth-velvet',
      title: 'And the Winner Is…',
      backdrop: 'temple',
      read: 'A drum rolls. Curtains sweep back. There stands Darth Velvet, in a cloak so long that six droids have to carry it. Behind her throbs the Squabble Engine. “One more quarrel,” she purrs, “and every friend in the galaxy falls out for ever.” She lights her red blade and holds out a single golden cup. Who will take it?',
      secret:
        'She came second in a contest once, and never got over it. The cup is the Engine’s key: if everyone holds it together, the Engine bursts into confetti. Fill the countdown on each miss or giving in, and empty a step when someone helps a friend. If it fills, the whole galaxy starts to grumble, until the heroes share the cup.',
      withoutFighting:
        'Share the cup, run the Engine backwards, or award the prize to Oops-3. Or to Darth Velvet, who has never won anything.',
      tries: [
        roll('I duel her!', 'fight', 'She is a major threat, so each hit gives her a condition.'),
        roll('I stand on her cloak!', 'stunt', 'She stops with an “urk”, and the cup flies into the air.'),
        noRoll(
          'We all hold the cup together.',
          'Once they have got hold of it, this wins. Count down from three.',
        ),
      ],
      villains: [
        {
          name: 'Darth Velvet',
          ends: 'With three conditions, or when the Engine bursts, she flees down a trapdoor, leaving her cloak. Given the cup, she sniffs, says thank you and goes home.',
        },
        { name: 'Cloak Droids', ends: 'They give up when she goes. Their arms were tired anyway.' },
      ],
      moveOn:
        'When the Engine stops. Let friends counsel anyone Tempted, and ask each player what someone else did best. Clear the table, then tap The End.',
      cues: [
        villain('Darth Velvet', 'sith'),
        droids({ name: 'Cloak Droids', rank: 'minion', count: 6 }),
        countdown('The Squabble Engine is full', 6),
        soft(
          'Crackling fingers',
          'hurt',
          'Darth Velvet peels off one glove. Purple sparks crackle between her fingers.',
        ),
        soft(
          'So many handles',
          'opportunity',
          'That is odd. The golden cup has a handle for every one of you.',
        ),
        hard('Purple lightning', 'hurt', 'ZAP! Purple lightning makes your teeth buzz and your boots smoke.'),
        hard(
          'The trapdoor',
          'separate',
          '“You are out of the contest, darling.” The floor opens, and down you go!',
        ),
        ambush(
          'The judges',
          { name: 'Judge Droids', rank: 'minor', count: 3 },
          'Three huge droids stamp in, holding up score cards. They all say zero.',
        ),
        temptation(
          'Be the greatest',
          'Take the cup, all by yourself. Everyone will know your name, and you will never have to share again.',
        ),
        theEnd,
      ],
    },
  ],
};
