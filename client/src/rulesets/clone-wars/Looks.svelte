<script lang="ts">
  import { inventName } from '@cantina/shared/rulesets/clone-wars/names.ts';
  import type { Playbook } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { casualRandom } from '../../ui/random.ts';
  import LookForm from '../pbta/LookForm.svelte';
  import { heroLook } from '@cantina/shared/rulesets/clone-wars/look.ts';
  import Portrait from '../../art/Portrait.svelte';
  import type { Look } from '@cantina/shared/story/looks/look.ts';

  let {
    playbook,
    rows,
    name = $bindable(),
    look = $bindable(),
    dressed,
  }: {
    playbook: string;
    rows: Playbook['looks'];
    name: string;
    look: string[];
    dressed?: Look | undefined;
  } = $props();
</script>

<LookForm {rows} bind:name bind:look invent={() => inventName(casualRandom, playbook)}>
  <Portrait look={dressed ?? heroLook({ playbook, look })} size={84} />
</LookForm>
