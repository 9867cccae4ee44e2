<script lang="ts">
  import { theForce } from '@cantina/shared/rulesets/savage/features.ts';
  import { playerOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { has } from '@cantina/shared/rulesets/savage/sheet.ts';
  import { useGame } from '../context.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { figure, ondone }: { figure: Figure; ondone: () => void } = $props();
  const context = useGame();
  let [damage, ap, heavy, inches, evil] = $state(['2d6', 0, false, 4, 0]);

  async function send(intent: SentIntent): Promise<void> {
    if (await context.send(intent)) ondone();
  }
</script>

<div class="panel stack tight">
  <h3>Something hits them</h3>
  <label class="label">Damage dice<input bind:value={damage} maxlength="12" autocapitalize="off" /></label>
  <Stepper label="Armour it ignores (AP)" value={ap} max={100} onchange={(value) => (ap = value)} />
  <Toggle
    label="A heavy weapon"
    detail="It can hurt Heavy Armor"
    on={heavy}
    onchange={(on) => (heavy = on)}
  />
  <button onclick={() => send({ type: 'damage', figure: figure.id, damage, ap, heavy })}>
    Roll the damage
  </button>
</div>
<div class="panel stack tight">
  <h3>They fall: 1d6+1 for every 2″, up to 10d6+10</h3>
  <Stepper
    label="Height in inches"
    value={inches}
    min={2}
    max={1000}
    onchange={(value) => (inches = value)}
  />
  <button onclick={() => send({ type: 'fall', figure: figure.id, inches })}>Roll the fall</button>
</div>
{#if playerOf(figure) && has(figure.sheet, theForce)}
  <div class="panel stack tight">
    <h3>They do evil: a Spirit roll, or they gain 1 Taint</h3>
    <Stepper
      label="How evil (the roll’s penalty)"
      value={evil}
      max={4}
      onchange={(value) => (evil = value)}
    />
    <button onclick={() => send({ type: 'evil-act', figure: figure.id, modifier: 0 - evil })}>
      Roll their Spirit
    </button>
  </div>
{/if}
