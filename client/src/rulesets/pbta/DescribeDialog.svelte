<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    hero: { readonly id: Id; readonly name: string; readonly look: readonly string[] };
    /** The game's own form, which edits the draft in place. */
    children: Snippet<[{ name: string; look: string[] }]>;
    onclose: () => void;
  }

  const { hero, children, onclose }: Props = $props();
  const context = useTable();
  const draft = $state(untrack(() => ({ name: hero.name, look: [...hero.look] })));

  async function save(): Promise<void> {
    const same = draft.name === hero.name && draft.look.join() === hero.look.join();
    if (same || (await context.send({ type: 'describe-hero', hero: hero.id, ...draft }))) onclose();
  }
</script>

<Dialog title="Name and look" {onclose}>
  {@render children(draft)}
  {#snippet actions()}<button class="primary big" onclick={save}>Save</button>{/snippet}
</Dialog>
