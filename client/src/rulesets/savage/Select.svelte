<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, words: string])[];
    value: T;
    onpick: (value: T) => unknown;
  }

  const { label, options, value, onpick }: Props = $props();

  function pick(index: number): void {
    const option = options[index];
    if (option) onpick(option[0]);
  }
</script>

<label class="label">
  {label}
  <select
    value={options.findIndex(([each]) => each === value)}
    onchange={(event) => pick(event.currentTarget.selectedIndex)}
  >
    {#each options as [, words], index (index)}<option value={index}>{words}</option>{/each}
  </select>
</label>
