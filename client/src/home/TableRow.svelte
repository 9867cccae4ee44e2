<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import type { Party } from '@cantina/shared/table/party.ts';
  import { lobby, type Api } from '../connection/api.ts';
  import { games } from '../rulesets/registry.ts';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    table: Id;
    name: string;
    ruleset?: Id;
    /** Who you are there, and when. */
    detail: string;
    /** A seat's, or else the host's key is used. */
    api?: Api;
    onclick: () => unknown;
  }

  const { table, name, ruleset, detail, api, onclick }: Props = $props();
  let party = $state.raw<Party>();
  let gone = $state(false);
  const game = $derived(games.find(({ id }) => id === (party?.ruleset ?? ruleset)));
  const heroes = $derived(party?.heroes ?? []);
  const looks = $derived(heroes.flatMap(({ look }) => look ?? []).slice(0, 6));

  /** The server must open a table to say who is in it, so a long list asks only about those in view. */
  function askWhenSeen(row: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      (api ? api.get<Party>('/party') : lobby.get<Party>(`/host/tables/${table}/party`)).then(
        (found) => (party = found),
        (error: unknown) => (gone = error instanceof Refusal && error.code === 'no-table'),
      );
    });
    observer.observe(row);
    return () => observer.disconnect();
  }
</script>

<button type="button" {onclick} {@attach askWhenSeen}>
  <span class="toned row icon"><Icon name={game?.icon ?? 'scene'} size={32} /></span>
  <span class="words">
    {party?.name ?? name}
    <small class="muted">{game ? `${game.name} · ` : ''}{detail}</small>
    <span class="party">
      {#if looks.length > 0}
        <span class="faces">
          {#await import('./Faces.svelte') then { default: Faces }}<Faces {looks} {api} />{:catch}{/await}
        </span>
      {/if}
      <small>
        {#if gone}Not on this server any more{:else if party}
          {listed(heroes.map((hero) => hero.name)) || 'No heroes yet'}
        {/if}
      </small>
    </span>
  </span>
</button>

<style>
  button {
    flex: none;
    justify-content: flex-start;
    gap: 10px;
    padding: 6px 10px;
    text-align: left;
  }
  .icon {
    flex: none;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .party {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    /* The room is kept, so that the list does not move under a finger. */
    min-height: 38px;
  }
  .party > small {
    flex: 1 1 9rem;
  }
  .faces {
    display: flex;
    padding-right: 6px;
  }
  .faces > :global(svg) {
    margin-right: -6px;
  }
</style>
