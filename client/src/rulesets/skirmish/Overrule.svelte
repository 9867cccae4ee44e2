<script lang="ts">
  import type { Figure, Ruling } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import Chips from '../../ui/Chips.svelte';
  import { useCommand } from './command.svelte.ts';

  const { figure, target }: { figure: Figure; target: Figure } = $props();
  const command = useCommand();
  const ruling = $derived.by((): Ruling => {
    const made = command.game.battle.ruling;
    const pair = { figure: figure.id, target: target.id };
    return made?.figure === pair.figure && made.target === pair.target
      ? made
      : { ...pair, clear: null, cover: null };
  });
  const options = (yes: string, no: string): { value: boolean; label: string }[] => [
    { value: true, label: yes },
    { value: false, label: no },
  ];
</script>

<details>
  <summary>Overrule the map for this shot</summary>
  <div class="wrap">
    <Chips
      legend="Sight and range"
      options={options('Has a shot', 'Has no shot')}
      picked={[ruling.clear ?? undefined]}
      onpick={(clear, on) => command.send({ type: 'overrule', ...ruling, clear: on ? clear : null })}
    />
    <Chips
      legend="Cover"
      options={options('In cover', 'In the open')}
      picked={[ruling.cover ?? undefined]}
      onpick={(cover, on) => command.send({ type: 'overrule', ...ruling, cover: on ? cover : null })}
    />
  </div>
</details>
