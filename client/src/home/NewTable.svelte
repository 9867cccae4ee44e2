<script lang="ts">
  import type { NewTable } from '@cantina/shared/protocol/messages.ts';
  import { lobby } from '../connection/api.ts';
  import { heldSeats } from '../connection/keyring.ts';
  import { games, gameFor } from '../rulesets/registry.ts';
  import Chips from '../ui/Chips.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import { casualRandom } from '../ui/random.ts';
  import { enter } from './enter.ts';
  import { tableName } from './table-names.ts';

  const taken = heldSeats().map((held) => held.tableName);
  let usualName = $state(tableName(casualRandom, taken));
  let ruleset = $state(games[0]?.id ?? '');
  let name = $state('');
  let busy = false;

  async function start(bots: number, storyteller = false): Promise<void> {
    if (busy) return;
    busy = true;
    const called =
      name.trim() || (bots > 0 && !storyteller ? `Practice: ${gameFor(ruleset).name}` : usualName);
    await attempt(async () =>
      enter(await lobby.post<NewTable>('/tables', { ruleset, name: called, bots, storyteller })),
    );
    busy = false;
  }

  function suggest(): void {
    usualName = tableName(casualRandom, [...taken, usualName]);
    name = '';
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void start(0);
  }
</script>

<form class="stack" onsubmit={submit}>
  <Chips
    legend="Which game?"
    options={games.map(({ id, name }) => ({ value: id, label: name }))}
    picked={[ruleset]}
    onpick={(id) => (ruleset = id)}
  />
  <p class="row">
    <span class="toned row"><Icon name={gameFor(ruleset).icon} size={32} /></span>{gameFor(ruleset).blurb}
  </p>
  <div class="row naming">
    <label class="label grow">
      Name your table, if you like<input bind:value={name} maxlength="80" placeholder={usualName} />
    </label>
    <IconButton icon="dice" label="Suggest another" onclick={suggest} />
  </div>
  <div class="wrap">
    <button class="primary big grow">Start a table</button>
    {#if gameFor(ruleset).alone}
      <button type="button" class="big grow" onclick={() => start(1, true)}>{gameFor(ruleset).alone}</button>
    {/if}
    <button type="button" class="big grow" onclick={() => start(3)}>Practise as the MC</button>
  </div>
</form>

<style>
  span {
    flex: none;
  }
  .naming {
    align-items: end;
  }
  .wrap > button {
    flex-basis: 10rem;
  }
</style>
