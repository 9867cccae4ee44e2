<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { sum } from '@cantina/shared/engine/dice.ts';
  import { isBeaten, peopleHere, tiesTo } from '@cantina/shared/rulesets/the-child/game.ts';
  import { linkName, links } from '@cantina/shared/rulesets/the-child/links.ts';
  import Piece from '../../table/layout/Piece.svelte';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';
  import { fall } from '../../ui/fall.ts';
  import Figure from './art/Figure.svelte';
  import HarmBadge from './HarmBadge.svelte';

  const { onpick }: { onpick?: ((thing: Id) => void) | undefined } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const away = $derived(onpick ? Object.values(game.npcs).filter((npc) => npc.away) : []);
  const people = $derived([...peopleHere(game), ...Object.values(game.hidden)]);
</script>

<ul class="wrap tight" aria-label="People">
  {#each people as npc (npc.id)}
    {const { id, name, about, harm } = $derived(npc)}
    <li out:fall={{ turn: 8 }}>
      <Piece onclick={onpick && (() => onpick(id))}>
        <span class="row tight">
          <span class={['figure', { beaten: isBeaten(npc) }]}><Figure {name} {about} size={48} /></span>
          <span>
            {name}{#if onpick}<small class="muted">{about}</small>{/if}
          </span>
        </span>
        {#if id in game.hidden}<Badge icon="hidden" tone="mixed">Hidden</Badge>{/if}
        {#if isBeaten(npc)}<Badge icon="harm" tone="bad">Out of the fight</Badge>{:else}<HarmBadge
            {harm}
          />{/if}
        {#each tiesTo(game, id) as { hero, link, debts, holds } (hero.id)}
          {#if link}
            <Badge icon={link.kind} tone={links[link.kind].good ? 'good' : 'bad'}>
              {hero.name}’s {linkName(link)}
            </Badge>
          {/if}
          {#if debts.length > 0}<Badge icon="debt" tone="mixed">{hero.name} owes them</Badge>{/if}
          {#if holds.length > 0}<Badge icon="hold">
              {hero.name} holds {sum(holds.map(({ count }) => count))}
            </Badge>{/if}
        {/each}
      </Piece>
    </li>
  {/each}
  {#each away as { id, name } (id)}
    <li><Piece onclick={() => onpick?.(id)}>{name}<small class="muted">Somewhere else</small></Piece></li>
  {/each}
</ul>

<style>
  ul {
    align-items: end;
  }
  small {
    display: block;
    max-width: 8rem;
    font-size: 0.75rem;
    font-weight: 400;
  }
  .figure {
    display: flex;
    flex: none;
  }
  .beaten {
    filter: grayscale(1);
    transform: rotate(-12deg);
  }
</style>
