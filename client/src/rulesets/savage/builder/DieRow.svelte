<script lang="ts">
  import { dieName, stepped, type Die } from '@cantina/shared/rulesets/savage/terms.ts';
  import IconButton from '../../../ui/IconButton.svelte';

  interface Props {
    label: string;
    note?: string | undefined;
    die: Die;
    least: Die;
    onchange: (die: Die) => unknown;
  }

  const { label, note, die, least, onchange }: Props = $props();
  const most = 12;
</script>

<div class="row tight">
  <span class="grow">
    {label}{#if note}<small class="muted">{note}</small>{/if}
  </span>
  <IconButton
    icon="less"
    class=""
    label="Lower {label}"
    disabled={die <= least}
    onclick={() => onchange(stepped(die, -1))}
  />
  <output class={['display', die > 0 ? 'toned' : 'muted']} aria-label={label}>
    {die > 0 ? dieName(die) : '–'}
  </output>
  <IconButton
    icon="add"
    class=""
    label="Raise {label}"
    disabled={die >= most}
    onclick={() => onchange(stepped(die, 1))}
  />
</div>

<style>
  small {
    display: block;
  }
  output {
    min-width: 3rem;
    text-align: center;
  }
</style>
