import type { Try } from '../../../table/adventure.ts';

// Things to try in a step that has run out of its own, or never had any.

// prettier-ignore
export const againstFoes: readonly Try[] = [
  { how: 'fight', say: 'Charge straight in', works: '{hero} charges at {them} with a tremendous yell.', but: 'It is hard to stop, though.', miss: '{hero} charges, stops, and remembers something urgent.' },
  { how: 'fight', say: 'Attack from above', works: '{hero} drops on {them} out of nowhere.', but: 'But it was a long way down.', miss: '{hero} jumps too soon, and lands flat.' },
  { how: 'fight', say: 'Try a trick shot', works: 'Ping, pang, pong! The shot from {hero} hits from behind.', but: 'But it keeps on bouncing.', miss: 'The trick shot hits a bucket.' },
  { how: 'fight', say: 'Spin like a whirlwind', works: '{hero} whirls into {them} like a storm.', but: 'Now everything is spinning, though.', miss: '{hero} spins off in quite the wrong direction.' },
  { how: 'talk', say: 'Shout “Look behind you!”', works: '{hero} cannot believe that it worked.', but: 'But it only works once.', miss: 'Nobody looks. They have heard that one before.' },
  { how: 'talk', say: 'Say that it is lunchtime', works: '{hero} rings a pretend bell. That distracts {them} nicely.', but: 'But now everyone is hungry.', miss: '“We had lunch,” comes the answer.' },
  { how: 'talk', say: 'Pretend to be the boss', works: '{hero} frowns, and gives {them} a good telling-off.', but: 'But the disguise is slipping.', miss: '{hero} forgets the boss’s name.' },
  { how: 'talk', say: 'Ask for a truce', works: '{hero} waves a white sock, and there is a pause for thought.', but: 'It was a favourite sock, too.', miss: 'The answer is a very rude noise.' },
  { how: 'sneak', say: 'Tiptoe round the back', works: '{hero} gets right behind {them} without a sound.', but: 'But then a tummy rumbles.', miss: '{hero} treads on something squeaky.' },
  { how: 'sneak', say: 'Hide under a box', works: 'The box shuffles past {them}. Nobody suspects {hero}.', but: 'But it is full of fluff.', miss: 'The box has “hero” written on it.' },
  { how: 'stunt', say: 'Trip them with a rope', works: '{hero} pulls the rope tight. Timber!', but: 'But {hero} is tangled up too.', miss: '{hero} forgot to tie the other end.' },
  { how: 'stunt', say: 'Run rings round them', works: '{hero} runs round {them} until everyone is dizzy.', but: 'That includes {hero}.', miss: '{hero} runs out of puff after half a ring.' },
  { how: 'fix', say: 'Build a quick trap', works: 'Snap! The trap that {hero} made springs on {them}.', but: 'But it nips a finger on the way.', miss: 'The trap works well, and catches {hero}.' },
  { how: 'fix', say: 'Make a smoke cloud', works: '{hero} crosses two wires, and hides everyone from {them}.', but: 'Cough, cough, though.', miss: '{hero} gets one tiny puff of smoke.' },
  { how: 'sense', say: 'Look for a weak spot', works: '{hero} watches {them}, and spots just the thing.', but: 'But {hero} is spotted too.', miss: '{hero} finds only strong spots.' },
];

// prettier-ignore
export const anywhere: readonly Try[] = [
  { how: 'stunt', say: 'Climb up for a better look', works: 'From the top, {hero} can see just what to do.', but: 'But getting down is harder.', miss: '{hero} slides slowly back to the bottom.' },
  { how: 'stunt', say: 'Make a daring leap', works: '{hero} sails through the air, to exactly the right spot.', but: 'Only just, though!', miss: 'The leap turns out to be more of a hop.' },
  { how: 'stunt', say: 'Dash in and help', works: '{hero} is everywhere at once, catching things.', but: 'But one gets dropped.', miss: '{hero} dashes in, and out of the other side.' },
  { how: 'stunt', say: 'Swing in on a rope', works: '“Wheee!” {hero} arrives in the nick of time.', but: 'The rope does not stop there, though.', miss: '{hero} swings there, and back, and there, and back.' },
  { how: 'sneak', say: 'Creep up quietly', works: '{hero} gets close without disturbing a thing.', but: 'Well, maybe one thing.', miss: 'Creak! Creak! {hero} has never had such noisy feet.' },
  { how: 'sneak', say: 'Look for a secret way', works: '{hero} finds a little gap that nobody else noticed.', but: 'It is a tight squeeze.', miss: 'The secret way leads back to the start.' },
  { how: 'fix', say: 'Invent a gadget', works: '{hero} makes just the thing, out of two spoons.', but: 'It smokes a bit, though.', miss: 'The gadget that {hero} made only makes toast.' },
  { how: 'fix', say: 'Scan it', works: 'Beep, beep! The scanner shows {hero} the answer.', but: 'But that was the last of the battery.', miss: 'The scanner says: “No idea.”' },
  { how: 'fix', say: 'Tie it all together', works: '{hero} ties the best knot in the galaxy.', but: 'There is a thumb in it, though.', miss: '{hero} lets go, and it all comes undone.' },
  { how: 'fix', say: 'Use a lever', works: '{hero} finds a long stick, and heaves. Things start to shift!', but: 'Then the stick breaks.', miss: 'Twang! The lever flings {hero} into the air.' },
  { how: 'talk', say: 'Take charge', works: '“You, there! You, here!” {hero} soon has everyone helping.', but: 'But it takes a lot of shouting.', miss: '{hero} says “left”, and everyone goes right.' },
  { how: 'talk', say: 'Call for help', works: '{hero} calls out, and a passer-by lends a hand.', but: 'They want a tip, though.', miss: '{hero} calls out. Only the echo answers.' },
  { how: 'talk', say: 'Keep everyone calm', works: '{hero} counts slowly to five, and the panic stops.', but: 'But the counting took a while.', miss: '“Nobody panic!” screams {hero}.' },
  { how: 'sense', say: 'Stop and think', works: '{hero} thinks hard. Ting! An idea.', but: 'Thinking that hard hurts, though.', miss: '{hero} thinks of a joke, and nothing else.' },
  { how: 'sense', say: 'Look for clues', works: '{hero} finds a tiny mark, and knows what it means.', but: 'But it was under something slimy.', miss: '{hero} follows some footprints. They belong to {hero}.' },
];

/** These never run out, and are answered as a child's own idea is. */
export const lastResorts: readonly Try[] = [
  { how: 'stunt', say: 'Do something daring' },
  { how: 'fix', say: 'Do something clever' },
  { how: 'talk', say: 'Talk your way out of it' },
];
