<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { casualRandom } from '../ui/random.ts';
  import { useDesk } from './desk.ts';

  const { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const invent = (): string[] => desk.nameKinds.map(({ id }) => desk.inventName(casualRandom, id));
  let names = $state(invent());
</script>

<Dialog title="Names" icon="names" {onclose}>
  <dl aria-live="polite">
    {#each desk.nameKinds as { id, label }, index (id)}
      <dt class="muted">{label}</dt>
      <dd class="display">{names[index]}</dd>
    {/each}
  </dl>
  {#snippet actions()}<button class="primary" onclick={() => (names = invent())}>
      <Icon name="shuffle" />More names
    </button>{/snippet}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 10px 20px;
  }
</style>
