<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, words: string])[];
    value: T;
    onpick: (value: T) => unknown;
  }

  const { label, options, value, onpick }: Props = $props();
  const picked = $derived(options.findIndex(([each]) => each === value));

  async function pick(select: HTMLSelectElement): Promise<void> {
    const option = options[select.selectedIndex];
    if (option) await onpick(option[0]);
    // The pick may have been refused, or have been a command and not a value.
    select.selectedIndex = picked;
  }
</script>

<label class="label">
  {label}
  <select value={picked} onchange={(event) => pick(event.currentTarget)}>
    {#each options as [, words], index (index)}<option value={index}>{words}</option>{/each}
  </select>
</label>
