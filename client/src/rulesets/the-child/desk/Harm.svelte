<script lang="ts">
  import type { SentIntent } from '@cantina/shared/rulesets/the-child/intents.ts';
  import { hardEffect } from '@cantina/shared/rulesets/the-child/blows.ts';
  import { armourOf, party } from '@cantina/shared/rulesets/the-child/game.ts';
  import { clockReads } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Clock from '../art/Clock.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();

  async function send(intent: SentIntent): Promise<void> {
    if (await context.send(intent)) onclose();
  }
</script>

<Dialog title="Harm and healing" icon="harm" {onclose}>
  <p class="muted">
    A bump or a fall is 1 harm, a bad fight is 2, and something terrible is 3. Armour is taken off for you.
  </p>
  {#each party(context.view) as hero (hero.id)}
    {const { id, name, harm, lastHarm } = $derived(hero)}
    <div class="row" role="group" aria-label={name}>
      <Clock {harm} size={88} />
      <div class="stack tight grow">
        <p><b>{name}</b> <small class="muted">Clock {clockReads(harm)}, {armourOf(hero)} armour</small></p>
        <div class="wrap tight">
          {#each [1, 2, 3] as amount (amount)}
            <button
              class="danger"
              onclick={() => send({ type: 'mc-move', move: 'hurt', heroes: [id], harm: amount })}
            >
              {amount} harm{hardEffect(context.view, 'hurt', [id], amount)?.drastic
                ? ': leaves the story'
                : ''}
            </button>
          {/each}
          {#if harm > 0}<button onclick={() => context.send({ type: 'heal', heroes: [id] })}>
              Heal 1
            </button>{/if}
          {#if harm > 0 && lastHarm > 0}
            <button onclick={() => send({ type: 'call-roll', hero: id, move: 'harm-roll' })}>
              Ask for a harm roll
            </button>
          {/if}
        </div>
      </div>
    </div>
  {:else}
    <p>There is nobody to hurt or heal until a hero joins.</p>
  {/each}
</Dialog>
