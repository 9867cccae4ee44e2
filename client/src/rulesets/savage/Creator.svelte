<script lang="ts">
  import { heroes } from '@cantina/shared/rulesets/savage/game.ts';
  import type { Build } from '@cantina/shared/rulesets/savage/intents.ts';
  import { readyHeroes } from '@cantina/shared/rulesets/savage/lists/ready.ts';
  import { species } from '@cantina/shared/rulesets/savage/lists/species.ts';
  import { useGame } from './context.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import { catchFocus, settle } from '../../ui/arrival.ts';
  import Choice from '../../ui/Choice.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import { heroLook } from '@cantina/shared/rulesets/savage/look.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const context = useGame();
  const taken = $derived(heroes(context.view.game).map(({ name }) => name));
  const allTaken = $derived(readyHeroes.every(({ build }) => taken.includes(build.name)));
  const building = useDraft('building', false);
  let busy = false;

  const lookOf = ({ name, species: look, weapons, armour }: Build): Look =>
    heroLook(name, {
      look,
      weapons: weapons.map((name) => ({ name })),
      armour: armour === null ? null : { name: armour },
    });

  async function take(build: Build): Promise<boolean> {
    if (busy) return false;
    busy = true;
    const done = await context.send({ type: 'create-hero', ...build });
    busy = false;
    if (!done) return false;
    building.discard();
    ondone();
    return true;
  }
</script>

<h2 tabindex="-1" {@attach catchFocus}>Who will you be?</h2>
<ul class="grid" style:--cell="6.4rem" {@attach settle}>
  {#each readyHeroes as { role, build } (role)}
    {const gone = $derived(!allTaken && taken.includes(build.name))}
    <li class="row">
      <button class="tile grow" disabled={gone} onclick={() => take(build)}>
        <Portrait look={lookOf(build)} size={68} down={gone} />
        <span class="display">{build.name}</span>
        <small class="muted">{gone ? 'Taken' : `${species[build.species]?.name} ${role}`}</small>
      </button>
    </li>
  {/each}
</ul>
<Choice
  label="Build my own hero"
  detail="Sixteen species, with the points counted for you"
  icon="edit"
  onclick={() => (building.value = true)}
/>

{#if building.value}
  <Lazy load={() => import('./builder/Builder.svelte')}>
    {#snippet children({ default: Builder })}<Builder onclose={building.discard} onbuilt={take} />{/snippet}
  </Lazy>
{/if}

<style>
  button {
    align-self: stretch;
    justify-content: start;
  }
</style>
