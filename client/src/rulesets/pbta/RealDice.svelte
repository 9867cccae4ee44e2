<script lang="ts">
  import Die from '../../art/Die.svelte';

  let { faces = $bindable() }: { faces: (number | undefined)[] } = $props();
</script>

{#each ['Rolled real dice? Tap the first', 'And the second'] as legend, die (die)}
  <fieldset>
    <legend>{legend}</legend>
    <div>
      {#each [1, 2, 3, 4, 5, 6] as face (face)}
        <button
          class="square"
          aria-pressed={faces[die] === face}
          onclick={() => (faces[die] = faces[die] === face ? undefined : face)}
        >
          <Die {face} size={32} />
        </button>
      {/each}
    </div>
  </fieldset>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 4px;
  }
</style>
