<script lang="ts">
  import { theForce } from '@cantina/shared/rulesets/savage/features.ts';
  import { playerOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { has } from '@cantina/shared/rulesets/savage/sheet.ts';
  import { usePlace } from '../../../table/place.svelte.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { figure, ondone }: { figure: Figure; ondone: () => void } = $props();
  const place = usePlace();
  let [damage, ap, heavy, inches, modifier] = $state(['2d6', 0, false, 4, 0]);

  async function send(intent: SentIntent): Promise<void> {
    if (await place.send(intent)) ondone();
  }
</script>

<div class="panel stack tight">
  <label class="label">Damage dice<input bind:value={damage} maxlength="12" /></label>
  <Stepper label="AP" value={ap} max={100} onchange={(value) => (ap = value)} />
  <Toggle label="A heavy weapon" on={heavy} onchange={(on) => (heavy = on)} />
  <button onclick={() => send({ type: 'damage', figure: figure.id, damage, ap, heavy })}>
    Roll the damage
  </button>
</div>
<div class="panel stack tight">
  <Stepper
    label="Height in inches"
    value={inches}
    min={2}
    max={1000}
    onchange={(value) => (inches = value)}
  />
  <button onclick={() => send({ type: 'fall', figure: figure.id, inches })}>They fall</button>
</div>
{#if playerOf(figure) && has(figure.sheet, theForce)}
  <div class="panel stack tight">
    <Stepper
      label="How evil, from 0 to −4"
      value={modifier}
      min={-4}
      max={0}
      onchange={(value) => (modifier = value)}
    />
    <button onclick={() => send({ type: 'evil-act', figure: figure.id, modifier })}>
      An evil act: Spirit or Taint
    </button>
  </div>
{/if}
