<script lang="ts">
  import type { Settings } from '@cantina/shared/rulesets/savage/events.ts';
  import { lightIds, titled } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { settings, gmBennies } = $derived(context.view.game);
  const set = (change: Partial<Settings>): Promise<boolean> => context.send({ type: 'set-rules', ...change });
  let [xp, hours] = $state([2, 8]);
</script>

<Dialog title="The table" icon="settings" {onclose}>
  <Toggle
    label="Use the map"
    detail="With it off, you state the ranges"
    on={settings.map}
    onchange={(map) => set({ map })}
  />
  <Chips
    legend="Light"
    options={lightIds.map((value) => ({ value, label: titled(value) }))}
    picked={[settings.light]}
    onpick={(light, on) => on && set({ light })}
  />
  <Stepper
    label="Your bennies"
    value={gmBennies}
    max={99}
    onchange={(bennies) => context.send({ type: 'set-gm-bennies', bennies })}
  />
  <Stepper label="Experience" value={xp} min={1} max={100} onchange={(value) => (xp = value)} />
  <button onclick={() => context.send({ type: 'award-xp', xp })}>Award {xp} XP to every hero</button>
  <Stepper label="Hours" value={hours} min={1} max={1000} onchange={(value) => (hours = value)} />
  <button onclick={() => context.send({ type: 'pass-time', hours })}>Let the time pass</button>
  <h3>Optional rules</h3>
  <Toggle
    label="Taint penalty"
    detail="Force Use is at −Taint unless they call on the dark side"
    on={settings.taintPenalty}
    onchange={(taintPenalty) => set({ taintPenalty })}
  />
  <Toggle
    label="Generator criticals"
    detail="A critical of 10 destroys a shield generator"
    on={settings.generatorCriticals}
    onchange={(generatorCriticals) => set({ generatorCriticals })}
  />
  <Toggle
    label="Bennies for Extras"
    detail="Stop to offer you a reroll or a soak for them too"
    on={settings.extrasBennies}
    onchange={(extrasBennies) => set({ extrasBennies })}
  />
</Dialog>
