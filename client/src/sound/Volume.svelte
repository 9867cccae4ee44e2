<script lang="ts">
  import { useTable } from '../table/context.svelte.ts';
  import { prefer } from '../ui/preferences.svelte.ts';
  import { volumeAt } from './volume.ts';

  const context = useTable();
  const percent = $derived(Math.round(100 * volumeAt(context)));
  const words = $derived(percent === 0 ? 'off' : `${percent}%`);
</script>

<label class="volume">
  <span><b>Sound</b>: {words}</span>
  <small class="muted">Best on one device only, or the call echoes</small>
  <input
    type="range"
    min="0"
    max="100"
    step="10"
    value={percent}
    aria-valuetext={words}
    oninput={(event) => prefer({ volume: event.currentTarget.valueAsNumber / 100 })}
  />
</label>

<style>
  .volume {
    display: flex;
    flex-direction: column;
  }
  input {
    width: 100%;
    min-height: var(--target);
    margin: 0;
    padding: 0;
    accent-color: var(--accent);
  }
</style>
