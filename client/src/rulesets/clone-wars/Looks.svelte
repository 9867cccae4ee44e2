<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { inventName } from '@cantina/shared/rulesets/clone-wars/names.ts';
  import type { Playbook } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import Chips from '../../ui/Chips.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { casualRandom } from '../../ui/random.ts';
  import Portrait from './art/Portrait.svelte';

  let {
    playbook,
    rows,
    name = $bindable(),
    look = $bindable(),
  }: { playbook: string; rows: Playbook['looks']; name: string; look: string[] } = $props();
</script>

<div class="row top">
  <Portrait {playbook} {look} size={84} />
  <label class="label grow">
    Hero’s name<input bind:value={name} maxlength={limits.name} autocomplete="off" />
  </label>
  <IconButton
    icon="shuffle"
    label="Think of a name"
    class=""
    onclick={() => (name = inventName(casualRandom, playbook))}
  />
</div>
{#each rows as { row, options }, index (row)}
  <Chips
    legend={row}
    options={options.map((value) => ({ value, label: value }))}
    picked={[look[index]]}
    onpick={(value) => (look[index] = value)}
  />
{/each}
<details>
  <summary>Use my own words</summary>
  <div class="stack tight">
    {#each rows as { row }, index (row)}
      <label class="label">{row}<input bind:value={look[index]} maxlength={limits.name} /></label>
    {/each}
  </div>
</details>

<style>
  .top {
    position: sticky;
    top: -6px;
    align-items: end;
    padding: 6px 0;
    background: var(--panel);
  }
</style>
