export function iconOf(look: string): string {
  const icons: Readonly<Record<string, string>> = {
    droid: 'minion',
    'war-droid': 'minor',
    trooper: 'troopers',
    rogue: 'sneak',
    adept: 'major',
    beast: 'angry',
    speeder: 'moderate',
    fighter: 'starfighters',
  };
  return icons[look] ?? 'hero';
}
