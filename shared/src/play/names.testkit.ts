import type { Random } from '../engine/dice.ts';

const rude =
  /anal|anus|arse|ass|bitch|bollo|boob|bugger|bum|butt|clit|cock|coon|crap|cum|cunt|damn|dick|dild|dyke|fag|fanny|fart|fuc|fuk|gook|hell|homo|jap|jiz|kike|knob|milf|minge|moron|nazi|nig|nob|orgy|paki|pedo|penis|piss|poo|porn|prick|pube|puss|rape|semen|sex|shag|shit|slag|slut|smeg|spaz|sperm|spic|tit|toss|turd|twat|vag|wank|whor|willy|wog|wop/;

/** Every name of a kind, by trying each face of each die that it rolls. */
export function everyName(inventName: (random: Random, kind: string) => string, kind: string): string[] {
  const dice: number[] = [];
  inventName((sides) => (dice.push(sides), 1), kind);
  const throws = dice.reduce<number[][]>(
    (so, sides) => so.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
    [[]],
  );
  return throws.map((faces) => inventName(() => faces.shift()!, kind));
}

function spelt(name: string): string {
  return name
    .toLowerCase()
    .replace(/\d/g, (digit) => 'oizeasgtbg'[Number(digit)]!)
    .replace(/[^a-z]/g, '');
}

export function isRude(name: string): boolean {
  return rude.test(spelt(name));
}
