<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { drop, type ById } from '@cantina/shared/engine/records.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { playbookOf } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  type Words = Pick<Hero['bonds'][number], 'friend' | 'reason'>;

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
  let open = $state<number>();
  // svelte-ignore state_referenced_locally
  const draft = useDraft<ById<Partial<Words>>>(`bonds.${hero.id}`, {});
  const friends = $derived(
    context.cast.filter(({ id }) => id !== hero.id).map(({ id, name }) => ({ value: id, label: name })),
  );

  function filled(text: string, friend: string | null): string {
    return text.replace('___', () => context.view.game.heroes[friend ?? '']?.name ?? '______');
  }

  function change(index: number, part: Partial<Words>): void {
    draft.value = { ...draft.value, [index]: { ...draft.value[index], ...part } };
  }

  async function save(index: number, { friend, reason }: Words): Promise<void> {
    if (!(await context.send({ type: 'write-bond', hero: hero.id, index, friend, reason }))) return;
    draft.value = drop(draft.value, `${index}`);
    open = undefined;
  }
</script>

<h3>Bonds: +1 each when you read that friend</h3>
<ul class="stack tight">
  {#each hero.bonds as { text, friend, reason }, index (index)}
    <li class="row">
      <p class="grow">{filled(text, friend)} <i>{reason}</i></p>
      {#if editable}
        <IconButton
          icon="edit"
          label="Write bond {index + 1}"
          class="on-screen"
          onclick={() => (open = index)}
        />
      {/if}
    </li>
  {/each}
</ul>

{#if open !== undefined}
  {const index = $derived(open)}
  {const bond = $derived({ text: '', friend: null, reason: '', ...hero.bonds[index], ...draft.value[index] })}
  <Dialog title={filled(bond.text, bond.friend)} icon="bond" onclose={() => (open = undefined)}>
    {#if friends.length === 0}<p>Fill this in when a friend has joined.</p>{/if}
    <Chips
      legend="Who?"
      options={[...friends, { value: null, label: 'Nobody yet' }]}
      picked={[bond.friend]}
      onpick={(friend) => change(index, { friend })}
    />
    <label class="label">
      {playbookOf(hero)?.bonds[index]?.needsReason ? 'Why?' : 'Say more, if you like'}
      <input bind:value={() => bond.reason, (reason) => change(index, { reason })} maxlength={limits.line} />
    </label>
    {#snippet actions()}<button class="primary big" onclick={() => save(index, bond)}>Save</button>{/snippet}
  </Dialog>
{/if}
