<script lang="ts">
  import { tick } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max: number;
    /** For a draft, where the 1 on the way to 12 does no harm. */
    eager?: boolean;
    onchange: (value: number) => unknown;
  }

  const { label, value, min = 0, max, eager = false, onchange }: Props = $props();
  let box = $state<HTMLInputElement>();
  /** What is in the box while it is not the value. */
  let typed = $state<number>();
  let limit = $state<string>();
  const spelt = (number: number): string => String(number).replace('-', '−');
  const hint = $derived(
    typed !== undefined && typed !== value ? `Still ${spelt(value)}, until you finish typing` : limit,
  );

  $effect(() => {
    if (!limit) return undefined;
    const timer = setTimeout(() => (limit = undefined), 3000);
    return () => clearTimeout(timer);
  });

  function set(wanted: number): unknown {
    const next = Math.max(min, Math.min(max, Math.round(wanted)));
    limit = wanted > max ? `At most ${spelt(max)}` : wanted < min ? `At least ${spelt(min)}` : undefined;
    return Number.isFinite(next) && next !== value ? onchange(next) : undefined;
  }

  /** A number that was not taken does not stay in the box. */
  async function settle(): Promise<void> {
    if (typed === undefined) return;
    const wanted = typed;
    typed = undefined;
    await set(wanted);
    await tick();
    if (box && typed === undefined) box.value = String(value);
  }

  /** A number is taken at once where that is safe. Otherwise the box says that it waits. */
  function type({ valueAsNumber: number }: HTMLInputElement): void {
    [typed, limit] = [number, undefined];
    const isWhole = number * 10 > Math.max(max, 0) || number * 10 < Math.min(min, 0);
    if (isWhole && (eager || (max < 10 && min > -10))) void settle();
    else if (eager && Number.isInteger(number) && number >= min) set(number);
  }
</script>

<!-- Safari leaves the focus in the box when a button is tapped. -->
<svelte:window onpointerdowncapture={({ target }) => target !== box && settle()} />

<div class="row tight" data-repeats>
  <span class="grow">{label}</span>
  {#if hint}<small role="status">{hint}</small>{/if}
  <IconButton icon="less" class="" label="{label}: one less" onclick={() => set(value - 1)} />
  <input
    bind:this={box}
    type="number"
    aria-label={label}
    {value}
    {min}
    {max}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => type(currentTarget)}
    onchange={settle}
    onblur={settle}
  />
  <IconButton icon="add" class="" label="{label}: one more" onclick={() => set(value + 1)} />
</div>

<style>
  .row {
    position: relative;
  }
  /* It floats, so that nothing moves under a finger when it goes. */
  small {
    position: absolute;
    z-index: 1;
    right: 0;
    bottom: calc(100% - 4px);
    padding: 1px 8px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }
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
