<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../ui/arrival.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { notices } from '../../ui/notices.svelte.ts';

  interface Props {
    titles: readonly string[];
    /** The first step has no buttons, because picking a playbook moves it on. */
    step: number;
    name: string;
    onfinish: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { titles, step = $bindable(), name, onfinish, onclose, children }: Props = $props();
  const last = $derived(step === titles.length - 1);

  function next(): void {
    if (name.trim() === '') notices.show('Your hero needs a name.');
    else if (last) onfinish();
    else step++;
  }
</script>

{#snippet buttons()}
  <button onclick={() => step--}>Back</button>
  <button class="primary big" onclick={next}>{last ? 'That is my hero!' : 'Next'}</button>
{/snippet}

<Dialog title={titles[step] ?? ''} {onclose} actions={step > 0 ? buttons : undefined}>
  {#key step}
    <h3 tabindex="-1" {@attach takeFocus} {@attach (heading) => heading.parentElement?.scrollTo(0, 0)}>
      Step {step + 1} of {titles.length}
    </h3>
  {/key}
  {@render children()}
</Dialog>
