<script lang="ts">
  import type { Playbook } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import LookForm from '../pbta/LookForm.svelte';
  import { heroLook } from '@cantina/shared/rulesets/the-child/look.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { sky } from './theme.ts';
  import { nameFor } from './draft.ts';
  import type { Look } from '@cantina/shared/story/looks/look.ts';

  interface Props {
    playbook: string;
    rows: Playbook['looks'];
    name: string;
    look: string[];
    dressed?: Look | undefined;
  }

  let { playbook, rows, name = $bindable(), look = $bindable(), dressed }: Props = $props();
</script>

<LookForm
  rows={rows.map(({ label, options }) => ({ row: label, options }))}
  bind:name
  bind:look
  invent={() => nameFor(playbook)}
>
  <Portrait look={dressed ?? heroLook({ playbook, look })} {sky} size={84} />
</LookForm>
