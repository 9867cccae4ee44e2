import { page, type HandbookPage, type Point } from '../../table/guide.ts';

const base = (text: string): Point => ({ text, base: true });

export const handbook: readonly HandbookPage[] = [
  page(
    'Bands',
    'spot',
    [
      'There is no map. Every pair of combatants has a band: Melee, Point Blank, Short, Medium, Long or Unreachable.',
      'A band is the same both ways, and changing it changes only that pair.',
      'A shot is −2 at Short, −5 at Medium and −10 at Long. A heavy weapon is −2 at Medium and −5 at Long.',
      'A melee weapon needs Melee.',
      'Two flying vehicles are never Unreachable.',
    ],
    [
      'A shot in Melee has no range penalty.',
      'Only a flyer can leave Unreachable. Shots across it count as Long, unless the MC says otherwise.',
      'Allies start at Point Blank from each other.',
    ],
  ),
  page(
    'Your turn',
    'clock',
    [
      base('Initiative is a d20 and your bonus, rolled once. A tie goes to the higher bonus.'),
      base('You have a standard, a move and a swift action. Each can be traded for a lesser one.'),
      base('Before you act you may delay, and step in after someone else’s turn. You keep that new place.'),
    ],
    [
      'The least action that will do is spent first.',
      'A delay ends when your old place comes round again.',
      'A fight ends when one side has nobody left who can act.',
    ],
  ),
  page(
    'Position',
    'agility',
    [
      'Position changes your band with one opponent.',
      'Between any two of Long, Medium, Short and Point Blank it takes 2 move actions. That is 3 if your speed is under 5, and 1 if it is over 10.',
      'Into or out of Melee takes 1 move action. That is 2 if your speed is under 5, and a swift action if it is over 10.',
      'Leaving Melee provokes an attack of opportunity.',
    ],
    [
      'The way in and out of Melee is through Point Blank.',
      'Actions paid toward a shift carry into your next turn. They are lost if you start another shift, or flank.',
      'The MC may limit a shift to one band.',
    ],
  ),
  page(
    'Flanks',
    'separated',
    [
      'Flank is a move action. You must be within Point Blank of the target, who must be in Melee with your ally.',
      'Any other opponent in Melee with you gets an attack of opportunity.',
      base('Both flankers have +2 on melee attacks.'),
      'To Avoid Flank, pick the flanker who stays in Melee. The other gets an attack of opportunity, and ends at Point Blank.',
    ],
    [
      'A flanker ends in Melee with the target, and at Point Blank from those others.',
      'A flank ends when either ally leaves Melee with the target or goes down.',
      'Avoid Flank costs the same as a shift out of Melee.',
    ],
  ),
  page(
    'Attacks',
    'battle',
    [
      'Every roll is open, and nobody can change one.',
      base(
        'An attack is a standard action: a d20 and your bonus, against Reflex. A natural 20 hits for double damage, and a natural 1 misses.',
      ),
      base('Shooting at a foe who is in Melee with your ally is −5, unless you have Precise Shot.'),
      base('Cover is +5 Reflex. Two swift actions of aiming ignore it.'),
      base(
        'An attack of opportunity is free, once a round, with a melee weapon or a pistol. You may pass. It comes before the shift.',
      ),
    ],
    [
      'The MC says who has cover. It is no help against someone in Melee with you.',
      'An aim lasts until you attack or move.',
      'Someone who is brought down by an attack of opportunity does not move.',
    ],
  ),
  page(
    'Getting hurt',
    'injured',
    [
      base(
        'Damage that reaches your threshold moves you a step down the track: −1, −2, −5, −10 with half speed, helpless.',
      ),
      base(
        'The penalty counts on attacks, defences, checks and the threshold itself. Three swift actions recover a step.',
      ),
      base(
        'At 0 hit points you are unconscious. If that hit also reached your threshold you die, unless you spend a Force Point.',
      ),
      base(
        'Once a day, a hero at half hit points or less may catch a second wind as a swift action. It gives back a quarter of their maximum or their Constitution score, whichever is more.',
      ),
    ],
    [
      'The swift actions for recovering may be spread over several turns.',
      'A new day heals the heroes fully. Force Points do not come back by themselves.',
    ],
  ),
  page(
    'Skills',
    'dice',
    [base('A check is a d20 and the skill’s bonus. It succeeds if it reaches the DC.')],
    [
      'A skill that is not on your stat block rolls at +0. Use the adjustment for anything that Cantina does not know.',
      'A check takes an action only if you name one.',
      'When the MC calls for a roll, you may spend a Force Point first. It adds a d6: the best of two from level 8, and of three from level 15.',
    ],
  ),
  page(
    'The Dark Side',
    'tempted',
    [
      base('An evil act adds 1 to your Dark Side Score. A Force Point spent in atonement takes 1 away.'),
      base('If your score reaches your Wisdom, your hero falls and becomes the MC’s character.'),
    ],
    [
      'Wisdom is 10 if your stat block does not give it.',
      'The MC may tempt you, openly or in a whisper. Giving in adds 1 to your score, and gives you a Force Point. Resisting costs nothing.',
      'The MC can bring a fallen hero back, by lowering their score.',
    ],
  ),
];
