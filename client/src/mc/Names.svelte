<script lang="ts">
  import { casualRandom } from '../ui/random.ts';
  import { useDesk } from './desk.ts';

  const desk = useDesk();
</script>

<dl>
  {#each desk.nameKinds as { id, label } (id)}
    <dt class="muted">{label}</dt>
    <dd class="display">{desk.inventName(casualRandom, id)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 10px 20px;
  }
</style>
