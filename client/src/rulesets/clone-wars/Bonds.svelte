<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { playbookOf } from '@cantina/shared/rulesets/clone-wars/playbooks.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  const { hero, editable }: { hero: Hero; editable: boolean } = $props();
  const context = useGame();
  let draft = $state<{ index: number; friend: string | null; reason: string }>();
  const friends = $derived(
    context.cast.filter(({ id }) => id !== hero.id).map(({ id, name }) => ({ value: id, label: name })),
  );

  function filled(text: string, friend: string | null): string {
    return text.replace('___', () => context.view.game.heroes[friend ?? '']?.name ?? '______');
  }

  async function save(): Promise<void> {
    if (draft && (await context.send({ type: 'write-bond', hero: hero.id, ...draft }))) draft = undefined;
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
          onclick={() => (draft = { index, friend, reason })}
        />
      {/if}
    </li>
  {/each}
</ul>

{#if draft}
  {const bond = $derived(draft)}
  <Dialog
    title={filled(hero.bonds[bond.index]?.text ?? '', bond.friend)}
    icon="bond"
    onclose={() => (draft = undefined)}
  >
    {#if friends.length === 0}<p>Fill this in when a friend has joined.</p>{/if}
    <Chips
      legend="Who?"
      options={[...friends, { value: null, label: 'Nobody yet' }]}
      picked={[bond.friend]}
      onpick={(friend) => (bond.friend = friend)}
    />
    <label class="label">
      {playbookOf(hero)?.bonds[bond.index]?.needsReason ? 'Why?' : 'Say more, if you like'}
      <input bind:value={bond.reason} maxlength={limits.line} />
    </label>
    {#snippet actions()}<button class="primary big" onclick={save}>Save</button>{/snippet}
  </Dialog>
{/if}
