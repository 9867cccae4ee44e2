<script lang="ts">
  import type { NewTable } from '@cantina/shared/protocol/messages.ts';
  import { lobby } from '../connection/api.ts';
  import { heldSeats } from '../connection/keyring.ts';
  import { games } from '../rulesets/registry.ts';
  import { attempt } from '../ui/notices.svelte.ts';
  import { casualRandom } from '../ui/random.ts';
  import { enter } from './enter.ts';
  import { tableName } from './table-names.ts';

  let player = $state('');
  let busy = false;

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const name = tableName(
      casualRandom,
      heldSeats().map((held) => held.tableName),
    );
    const wanted = { ruleset: games[0]?.id, name, storyteller: true, player: player.trim() || undefined };
    await attempt(async () => enter(await lobby.post<NewTable>('/tables', wanted)));
    busy = false;
  }
</script>

<form class="panel urgent stack" onsubmit={start}>
  <h2>Be a hero</h2>
  <p>Cantina tells the story, so nobody has to run it. Play alone, or invite friends.</p>
  <div class="row">
    <label class="label grow">
      What is your name?
      <input bind:value={player} maxlength="40" autocomplete="off" autocapitalize="words" enterkeyhint="go" />
    </label>
    <button class="primary">Play now</button>
  </div>
</form>

<style>
  .row {
    align-items: end;
  }
  button {
    flex: none;
  }
</style>
