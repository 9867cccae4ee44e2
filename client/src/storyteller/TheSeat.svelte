<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';

  const context = useTable();
</script>

<section class="panel urgent stack">
  <h2 class="row"><Icon name="storyteller" size={28} />The storyteller is running this table</h2>
  <p>
    You can watch, or write an adventure for it under Campaign. This screen has the secrets, so keep it from
    the players.
  </p>
  <button class="primary big" onclick={() => context.send({ type: 'storyteller', on: false })}>
    Take the MC’s seat
  </button>
</section>
