<script lang="ts">
  import { theForce } from '@cantina/shared/rulesets/savage/lists/features.ts';
  import { playerOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { has } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import { drafting } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import { useGame } from '../context.ts';

  const { figure, ondone }: { figure: Figure; ondone: () => void } = $props();
  const context = useGame();
  const draft = $state({ damage: '2d6', ap: 0, heavy: false, inches: 4, evil: 0 });
  const at = drafting(draft);
  const { damage, ap, heavy, inches, evil } = $derived(draft);
  const sends = (label: string, intent: SentIntent): ask.Field =>
    ask.button(label, async () => (await context.send(intent)) && ondone());
  const fields = $derived([
    ask.group('panel', 'Something hits them', [
      ask.text('Damage: dice such as 2d6, or a number', at('damage'), { most: 12 }),
      ask.number('Armour it ignores (AP)', at('ap'), 100),
      ask.toggle('A heavy weapon', at('heavy'), 'It can hurt Heavy Armor'),
      sends(/d/i.test(damage) ? 'Roll the damage' : 'Deal the damage', {
        type: 'damage',
        figure: figure.id,
        damage,
        ap,
        heavy,
      }),
    ]),
    ask.group('panel', 'They fall: 1d6+1 for every 2″, up to 10d6+10', [
      ask.number('Height in inches', at('inches'), 1000, 2),
      sends('Roll the fall', { type: 'fall', figure: figure.id, inches }),
    ]),
    Boolean(playerOf(figure)) &&
      has(figure.sheet, theForce) &&
      ask.group('panel', 'They do evil: a Spirit roll, or they gain 1 Taint', [
        ask.number('How evil (the roll’s penalty)', at('evil'), 4),
        sends('Roll their Spirit', { type: 'evil-act', figure: figure.id, modifier: 0 - evil }),
      ]),
  ]);
</script>

<Form {fields} />
