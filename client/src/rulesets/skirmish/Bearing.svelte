<script lang="ts">
  import { compass, plus, snapped } from '@cantina/shared/map/point.ts';
  import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import Inches from '../../map/Inches.svelte';
  import { bearings } from './bearings.ts';
  import { useCommand } from './command.svelte.ts';

  const { figure }: { figure: Figure } = $props();
  const command = useCommand();
  let way = $state(6);
  let inches = $state(4);

  function aim(event: SubmitEvent): void {
    event.preventDefault();
    command.tap(snapped(plus(figure.at, compass(1)[way] ?? figure.facing, inches)));
  }
</script>

<form class="row tight" onsubmit={aim}>
  <label class="label grow">
    Direction
    <select bind:value={way}>
      {#each bearings as name, index (name)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
  <Inches label="Inches" bind:value={inches} />
  <button>{command.mode ? 'Aim there' : 'Go there'}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>
