<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { pickedLook } from '@cantina/shared/table/looks/look-for.ts';
  import { keysOf } from '@cantina/shared/table/looks/state.ts';

  interface Props {
    hero: { readonly id: Id; readonly name: string; readonly look: readonly string[] };
    /** The game's own form, which edits the draft in place. It is also given the look that the hero is dressed up in. */
    children: Snippet<[{ name: string; look: string[] }, Look | undefined]>;
    onclose: () => void;
  }

  const { hero, children, onclose }: Props = $props();
  const context = useTable();
  const dressed = $derived(pickedLook(context.view.table, keysOf({ ...hero, hero: true })[0]));
  // svelte-ignore state_referenced_locally
  const draft = useDraft(`describe.${hero.id}`, { name: hero.name, look: [...hero.look] });

  async function save(): Promise<void> {
    const { name, look } = draft.value;
    const same = name === hero.name && look.join() === hero.look.join();
    if (!same && !(await context.send({ type: 'describe-hero', hero: hero.id, name, look }))) return;
    draft.discard();
    onclose();
  }
</script>

<Dialog title="Name and look" {onclose}>
  {#if dressed}<p class="muted">{hero.name} is dressed up, so these words leave the picture as it is.</p>{/if}
  {@render children(draft.value, dressed)}
  {#snippet actions()}<button class="primary big" onclick={save}>Save</button>{/snippet}
</Dialog>
