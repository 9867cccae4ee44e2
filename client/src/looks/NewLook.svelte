<script lang="ts">
  import type { Look, PartsLook } from '@cantina/shared/story/looks/look.ts';
  import { pickedLook } from '@cantina/shared/table/looks/look-for.ts';
  import { nameKey } from '@cantina/shared/table/looks/state.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { dressingOf, type Dressing } from './dressing.ts';
  import LookButton from './LookButton.svelte';

  /** The look of something that the MC is still making. It is kept under the name, and follows as that is retyped. */
  const { name, usual }: { name: string; usual: PartsLook } = $props();
  const context = useTable();
  const named = $derived(dressingOf(context, { id: '', name: name.trim(), look: usual }));
  let chosen = $state.raw<Look>();
  let kept: { name: string; before: Look | null } | undefined;

  // Both are sent at once, so that they arrive ahead of a tap on "Add".
  function keep(): void {
    const send = (name: string, look: Look | null): unknown =>
      context.sendOffered({ type: 'set-look', name, look });
    if (!chosen || !named?.name || (kept && nameKey(kept.name) === named.key)) return;
    if (kept) send(kept.name, kept.before);
    const before = pickedLook(context.view.table, named.key) ?? null;
    const isNew = JSON.stringify(before) !== JSON.stringify(chosen);
    kept = isNew ? { name: named.name, before } : undefined;
    if (isNew) send(named.name, chosen);
  }

  async function pick(look: Look | null): Promise<boolean> {
    if (named?.name) {
      const before = pickedLook(context.view.table, named.key) ?? null;
      if (!(await named.pick(look))) return false;
      kept = look ? (kept ?? { name: named.name, before }) : undefined;
    }
    chosen = look ?? undefined;
    return true;
  }

  const dressing: Dressing | undefined = $derived(
    named && { ...named, ...(chosen && { look: chosen, picked: true }), pick },
  );
</script>

<svelte:document onchange={keep} />
<LookButton {dressing} />
