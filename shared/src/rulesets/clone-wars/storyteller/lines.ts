// What the storyteller says where an adventure has no words of its own. `{them}` is the foe, who may be one or many,
// and so is never the subject of a verb.

// prettier-ignore
export const lines = {
  snag: [
    'But something goes clunk that should not.', 'It is a close thing, though.', 'But it is very, very loud.',
    'It does not come free, though.', 'But there is a nasty wobble at the end.', 'If only that were the whole story!',
    'But something snaps.', 'It takes longer than anyone would like.', 'But oh, the mess!',
    'Then comes a small “uh-oh”.', 'But luck was only half looking.', 'It is not quite what was planned, though.',
    'But the landing is not pretty.', 'And then comes the bad news.',
  ],
  warning: [
    'Something creaks. It will not hold for long.', 'Uh-oh. Did you hear that rumble?', 'A red light starts to blink.',
    'Careful! One more slip will mean real trouble.', 'Everything goes very quiet. Too quiet.',
    'Something is ticking, and getting faster.', 'A long shadow slides over you.', 'You all have a bad feeling about this.',
    'Things are starting to rattle.', 'Somewhere close by, something wakes up.',
  ],
  untidy: [
    'What a muddle! But somehow it all works out.', 'That was not the plan, but it will do.',
    'It is not pretty, but you get there.', 'Then, for once, luck is on your side.', 'In all the fuss, things sort themselves out.',
    'Everyone pitches in at once.', 'Well, that is one way to do it.', 'You pick yourselves up, and push on.',
  ],
  stepDone: [
    'That has done the trick!', 'Well done, everyone. That is sorted.', 'Phew! You made it.', 'And that is the end of that problem.',
    'Beautifully done!', 'It worked. It really worked!', 'High fives all round.', 'Nothing can stop you now.',
  ],
  foeGone: [
    'That is too much for {them}. Off they go!', 'You have seen the last of {them}, for now.',
    'There is a cloud of dust, and no more sign of {them}.', 'Wave goodbye to {them}!', 'That is quite enough heroes for {them}, thank you.',
    'You hear running feet, getting further and further away.',
  ],
  beaten: [
    'And that is the last of them. A single bolt rolls across the floor.', 'Nobody is left to fight. It is lovely and quiet.',
    'That is all of them! Somebody will have to sweep up.', 'Down they go, every one.', 'Clatter, clatter, tinkle. All done.',
    'You look round for more, but there are none.', 'The way is clear!', 'They will not be trying that again.',
  ],
  late: ['Time is up! There is nothing for it but to hurry on.', 'Too late! You will have to find another way.', 'The clock has beaten you, this time.'],
  woken: [
    '{hero} sits up. “What did I miss?”', '{hero} wakes with a snort, ready for anything.', 'Something tickles {hero} awake.',
    '{hero} opens one eye, and then the other.', '{hero} was only resting, and is up again.', '“Five more minutes,” mumbles {hero}, and then jumps up.',
  ],
  reunited: [
    '{hero} pops up again, a bit out of breath.', 'Look who is back! It is {hero}.', '{hero} finds a short cut, and tumbles back in.',
    '{hero} follows the noise, and finds everyone.', '“Wait for me!” shouts {hero}, and catches up.', '{hero} is back, and does not want to talk about it.',
  ],
  pickedUp: [
    'Your lifeboats bump together. Luckily, somebody packed a spare ship!', 'A passing mechanic lends you another ship. “Try to keep this one.”',
    'You stick the pieces back together with a great deal of tape.',
  ],
  rest: [
    'Time for a short break. Everyone take a big breath, and let it out.', 'You stop for a snack, and nobody feels cross any more.',
    'Time for a rest. Stand up, and shake out your arms!', 'Somebody tells a terrible joke, and you all feel better.',
  ],
  firstAid: [
    'Out come the sticking plasters. Good as new!', 'Bumps are rubbed and dents are patted flat.',
    'A quick squirt of healing spray. It smells of mint.', 'There is just time for a bandage and a kind word.',
  ],
  inducement: [
    'It does not have to be so hard. Let your anger out, and you will win.', 'Why be gentle? Smash your way through. It is quicker.',
    'Your friends are too slow. Show them who is the strongest.',
  ],
  temptedAgain: ['Hello again. It felt good last time, did it not?', 'You have said yes to me before.'],
  refusedBefore: ['You said no last time. But this is different.', 'I have not given up on you.'],
  gaveIn: ['A cold, dark power fills {hero}. The lights flicker.', 'The shadows lean towards {hero}, and smile.', 'For a moment, {hero} has yellow eyes.'],
  resisted: ['{hero} takes a deep breath, and the cold voice fades.', '“No,” says {hero}. Everything feels a little brighter.', 'The Dark Side slinks off. {hero} stands tall.'],
} as const;

/** For a child's own idea, of which only the move is known. `smash` is a Fight with no foe, and `kindness` has no roll. */
// prettier-ignore
export const ownIdeas = {
  fight: {
    works: [
      '{hero} charges in. Pow! Bits fly everywhere.', '{hero} spins round and lands a perfect hit.', 'Zap, zap, ZAP! {hero} is on fire today.',
      '{hero} gives {them} something to think about.', '{hero} ducks, rolls and comes up fighting.', 'Clang! You could hear that one on the next moon.',
      '{hero} is much too quick for {them}.', '{hero} does a move that nobody has ever seen before.',
    ],
    miss: [
      '{hero} takes a mighty swing, and hits the air.', '{hero} aims carefully, and sneezes.', 'The shot bounces off three things, and comes back.',
      '{hero} charges straight past {them}.', '{hero} trips over at just the wrong moment.',
    ],
  },
  smash: {
    works: [
      '{hero} gives the problem a good thump. That helps!', 'Crash! {hero} makes some room.', '{hero} blasts a neat round hole, just where one was needed.',
      'One big whack from {hero}, and something comes loose.', 'Who needs a key? Not {hero}.', 'Boom! When the smoke clears, things look better.',
    ],
    miss: ['{hero} hits it hard. It does not even notice.', 'Boing! {hero} bounces right off.', '{hero} breaks something. It was the wrong thing.'],
  },
  stunt: {
    works: [
      '{hero} leaps, flips, and lands it perfectly!', 'Whoosh! {hero} is there before anyone can blink.', 'It should be impossible. {hero} does it anyway.',
      '{hero} makes it look easy, and takes a bow.', 'Up, over and through goes {hero}.', 'Everyone holds their breath, and {hero} does it!',
      '{hero} is as quick and quiet as a cat.', 'Ten out of ten for {hero}!',
    ],
    miss: [
      '{hero} leaps bravely, and lands in a heap.', '{hero} gets halfway, and runs out of whoosh.', 'It starts so well. Then {hero} slips.',
      '{hero} ends up upside down.', '{hero} goes left, when right was the way.',
    ],
  },
  fix: {
    works: [
      '{hero} twiddles something. Ding! A green light.', 'Two wires and a bit of string: {hero} is a genius.', '{hero} finds just the right button.',
      'Click, whirr, hum. It does what {hero} wants.', '{hero} turns it off, and on again. That did it!', '{hero} works out exactly how it all fits together.',
      'A tap here, a twist there, and {hero} is done.', '{hero} has one screw left over, but it works.',
    ],
    miss: [
      '{hero} presses a button. It was not that one.', 'Fizz, pop! {hero} is covered in soot.', 'It comes off in the hand of {hero}.',
      'A spring shoots out, and {hero} never sees it again.', '{hero} makes it go backwards.',
    ],
  },
  negotiate: {
    works: [
      '{hero} finds just the right words.', 'Everyone stops to listen to {hero}. What a good point!', '{hero} says please. It works like magic.',
      'Nobody can say no to {hero}.', '{hero} explains it all, slowly. Heads begin to nod.', '{hero} gets a laugh, and the rest is easy.',
      '{hero} makes a speech, and somebody starts to clap.', 'One smile from {hero} changes everything.',
    ],
    miss: [
      '{hero} gets the words in the wrong order.', '{hero} talks and talks. Nobody is listening.', 'That came out ruder than {hero} meant.',
      '{hero} is about to say something clever, and hiccups.', 'There is a long silence. {hero} goes pink.',
    ],
  },
  read: {
    works: [
      '{hero} looks closely, and sees what everyone else has missed.', 'Aha! Now {hero} knows what will happen next.', '{hero} keeps very still, and it all makes sense.',
      'One twitch tells {hero} everything.', '{hero} has a feeling, and the feeling is right.', '{hero} spots a clue, and whispers it round.',
      'Nothing gets past {hero}.', '{hero} knows just what is needed, and when.',
    ],
    miss: [
      '{hero} stares and stares, and only gets sore eyes.', '{hero} is quite sure, and quite wrong.', '{hero} is looking the other way.',
      '{hero} thinks hard, but only about lunch.',
    ],
  },
  kindness: {
    works: ['{hero} does it, and it works!', 'That was easy for {hero}.', 'Good thinking, {hero}!', 'No sooner said than done.', 'Trust {hero} to think of that.'],
    miss: [],
  },
} as const;
