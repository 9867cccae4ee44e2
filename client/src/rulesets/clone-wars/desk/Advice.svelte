<script lang="ts">
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { advisable } from '@cantina/shared/rulesets/clone-wars/prompts.ts';
  import { useGame } from '../context.ts';
  import IconButton from '../../../ui/IconButton.svelte';

  const { prompt: id }: { prompt: Id } = $props();
  const context = useGame();
  const prompt = $derived(context.view.game.prompts[id]);
</script>

{#if prompt?.kind === 'result' || prompt?.kind === 'cost'}
  {const { struck, suggested } = $derived(prompt)}
  <details>
    <summary>Suggest or strike choices</summary>
    {#each advisable(context.view, prompt) as { id: option, label } (option)}
      {const out = $derived(struck.includes(option))}
      <div class="row tight">
        <svelte:element this={out ? 's' : 'span'} class="grow">{label}</svelte:element>
        <IconButton
          icon="spotlight"
          label="Suggest: {label}"
          aria-pressed={suggested === option}
          onclick={() =>
            context.send({
              type: 'advise',
              prompt: id,
              struck: toggled(struck, option, false),
              suggested: suggested === option ? null : option,
            })}
        />
        <IconButton
          icon="cancel"
          label="Strike: {label}"
          aria-pressed={out}
          onclick={() =>
            context.send({
              type: 'advise',
              prompt: id,
              struck: toggled(struck, option, !out),
              suggested: suggested === option ? null : suggested,
            })}
        />
      </div>
    {/each}
  </details>
{/if}
