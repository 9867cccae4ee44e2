<script lang="ts">
  import { lightIds } from '@cantina/shared/rulesets/savage/terms.ts';
  import { bound, sending, drafting, saving } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useGame } from '../context.ts';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { settings, gmBennies } = $derived(context.view.game);
  const at = $derived(saving(settings, sending(context, 'set-rules', {})));
  const bennies = $derived(bound(gmBennies, (bennies) => context.send({ type: 'set-gm-bennies', bennies })));
  const draft = $state({ xp: 2, hours: 8 });
  const fields = $derived([
    ask.toggle('Use the map', at('map'), 'With it off, you state the ranges'),
    ask.one('Light', at('light'), ask.titled(lightIds)),
    ask.number('Your bennies', bennies, 99),
    ask.number('Experience', drafting(draft)('xp'), 100, 1),
    ask.button(`Award ${draft.xp} XP to every hero`, () => context.send({ type: 'award-xp', xp: draft.xp })),
    ask.number('Hours', drafting(draft)('hours'), 1000, 1),
    ask.button('Let the time pass', () => context.send({ type: 'pass-time', hours: draft.hours })),
    ask.group('set', 'Optional rules', [
      ask.toggle(
        'Taint penalty',
        at('taintPenalty'),
        'Force Use is at −Taint unless they call on the dark side',
      ),
      ask.toggle(
        'Generator criticals',
        at('generatorCriticals'),
        'A critical of 10 destroys a shield generator',
      ),
      ask.toggle(
        'Bennies for Extras',
        at('extrasBennies'),
        'Stop to offer you a reroll or a soak for them too',
      ),
    ]),
  ]);
</script>

<Dialog title="The table" icon="settings" {onclose}><Form {fields} /></Dialog>
