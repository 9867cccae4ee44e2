<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { isHolding } from '@cantina/shared/rulesets/savage/planning/actions.ts';
  import { isJoker } from '@cantina/shared/rulesets/savage/cards.ts';
  import { nameOf, present, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { levelUpsLeft } from '@cantina/shared/rulesets/savage/building/levels.ts';
  import { powers } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import { titled } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';

  const { character }: { character: Id } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const figure = $derived(game.figures[character]);

  type Mark = false | [icon: string, words: string, tone?: string];

  function marksOf(of: Figure): Mark[] {
    const { fate, wounds, bennies, points, taint, sheet, defence, cover } = of;
    if (fate !== 'up') return [['unconscious', titled(fate), 'bad']];
    const effects = present(game).flatMap((each) =>
      each.effects.filter(({ on }) => (on ?? each.id) === of.id),
    );
    return [
      of.shaken && ['shaken', 'Shaken', 'mixed'],
      wounds > 0 && ['injured', counted(wounds, 'wound'), 'bad'],
      sheet.wild && ['benny', counted(bennies, 'benny', 'bennies')],
      sheet.powers.length > 0 && ['force', counted(points, 'point')],
      taint > 0 && ['taint', `Taint ${taint}`, 'dark'],
      isJoker(game.cards[of.unit]) && ['cards', 'Joker +2', 'good'],
      isHolding(game, of) && ['pause', 'On Hold', 'mixed'],
      defence > 0 && ['lightsaber', `Defence −${defence}`, 'good'],
      of.raging && ['angry', 'Raging', 'bad'],
      of.aimed && ['spot', 'Aiming', 'good'],
      of.rolling && ['gear', 'Rolling'],
      !of.linked && ['shut-down', 'No link', 'mixed'],
      cover !== 'none' && ['armour', `${titled(cover)} cover`],
      of.aboard !== null && ['ship', `Aboard ${nameOf(game, of.aboard)}`],
      levelUpsLeft(of) > 0 && ['edge', 'Level-up', 'good'],
      ...sheet.shields.map(({ arc, hits }, at): Mark => [
        of.shields[at] ? 'shield' : 'shields-down',
        `${arc === 'all' ? 'Shield' : titled(arc)} ${of.shields[at]}/${hits}`,
      ]),
      ...effects.map(({ power }): Mark => [
        powers[power].icon,
        powers[power].name,
        power === 'lower-trait' ? 'bad' : 'good',
      ]),
    ];
  }
</script>

{#each figure ? marksOf(figure).filter((mark) => mark !== false) : [] as [icon, words, tone], index (index)}
  <Badge {icon} {tone}>{words}</Badge>
{/each}
