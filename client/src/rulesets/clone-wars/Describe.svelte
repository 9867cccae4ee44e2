<script lang="ts">
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { playbookOf } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import DescribeDialog from '../pbta/DescribeDialog.svelte';
  import Looks from './Looks.svelte';

  const { hero, onclose }: { hero: Hero; onclose: () => void } = $props();
</script>

<DescribeDialog {hero} {onclose}>
  {#snippet children(draft, dressed)}
    <Looks
      playbook={hero.playbook}
      rows={playbookOf(hero)?.looks ?? []}
      bind:name={draft.name}
      bind:look={draft.look}
      {dressed}
    />
  {/snippet}
</DescribeDialog>
