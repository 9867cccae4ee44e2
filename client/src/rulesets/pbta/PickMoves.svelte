<script lang="ts">
  import { counted, listed } from '@cantina/shared/engine/words.ts';
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';

  interface Props {
    from: readonly string[];
    /** Those that come with the playbook. */
    fixed?: readonly string[];
    picks: number;
    picked: string[];
    describe: (move: string) => { name: string; text: string; icon?: string | undefined } | undefined;
  }

  let { from, fixed = [], picks, picked = $bindable(), describe }: Props = $props();

  /** The oldest pick gives way, so the count is always right. Tapping a picked move makes it the newest. */
  function pick(move: string): void {
    if (picks > 0) picked = [...picked.filter((other) => other !== move), move].slice(-picks);
  }
</script>

<p role="status">
  Pick {counted(picks, 'move')}: <b>{listed(picked.map((id) => describe(id)?.name ?? ''))}</b>
</p>
{#each [...from, ...fixed] as id (id)}
  {const move = $derived(describe(id))}
  {#if move}
    <div class="row">
      <Choice
        label={move.name}
        detail={move.text}
        icon={move.icon}
        why={fixed.includes(id) ? `You have this already. ${move.text}` : undefined}
        pressed={fixed.includes(id) ? undefined : picked.includes(id)}
        onclick={() => pick(id)}
      />
      <Hear text="{move.name}. {move.text}" />
    </div>
  {/if}
{/each}
