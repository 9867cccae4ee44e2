<script lang="ts">
  import { tick } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max: number;
    onchange: (value: number) => unknown;
  }

  const { label, value, min = 0, max, onchange }: Props = $props();

  function set(wanted: number): unknown {
    const next = Math.max(min, Math.min(max, Math.round(wanted)));
    return Number.isFinite(next) && next !== value ? onchange(next) : undefined;
  }

  /** A number that was not taken does not stay in the box. */
  async function typed(box: HTMLInputElement): Promise<void> {
    await set(box.valueAsNumber);
    await tick();
    box.value = String(value);
  }
</script>

<div class="row tight" data-repeats>
  <span class="grow">{label}</span>
  <IconButton icon="less" class="" label="{label}: one less" onclick={() => set(value - 1)} />
  <input
    type="number"
    aria-label={label}
    {value}
    {min}
    {max}
    onchange={({ currentTarget }) => typed(currentTarget)}
  />
  <IconButton icon="add" class="" label="{label}: one more" onclick={() => set(value + 1)} />
</div>

<style>
  .row > input[type='number'] {
    flex: none;
    width: 4rem;
    padding: 0;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
