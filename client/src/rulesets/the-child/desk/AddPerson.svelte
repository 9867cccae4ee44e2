<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { folk } from '@cantina/shared/rulesets/the-child/folk.ts';
  import { inventName } from '@cantina/shared/rulesets/the-child/names.ts';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import { useGame } from '../context.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { casualRandom } from '../../../ui/random.ts';
  import Toggle from '../../../ui/Toggle.svelte';
  import { npcLook } from '@cantina/shared/rulesets/the-child/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import { sky } from '../theme.ts';
  import NewLook from '../../../looks/NewLook.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  let hidden = $state(false);
  const draft = useDraft('person', { name: inventName(casualRandom, 'person'), about: '' });
  const own = draft.value;

  async function add(person: { name: string; about: string }): Promise<void> {
    if (await context.send({ type: 'add-npc', ...person, hidden })) onclose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await context.send({ type: 'add-npc', ...own, hidden }))) return;
    draft.discard();
    onclose();
  }
</script>

<Dialog title="Bring someone in" icon="npc" wide {onclose}>
  <Toggle
    label="Keep them hidden"
    detail="Only you see a hidden person, until you reveal them"
    on={hidden}
    onchange={(on) => (hidden = on)}
  />
  <div class="grid">
    {#each folk as person (person.name)}
      <Choice label={person.name} detail={person.about} onclick={() => add(person)}>
        <Portrait look={npcLook(person)} {sky} size={52} />
      </Choice>
    {/each}
  </div>
  <form class="stack" onsubmit={submit}>
    <h3>Or someone of your own</h3>
    <label class="label">Name<input bind:value={own.name} required maxlength={limits.name} /></label>
    <label class="label">
      What everyone can tell about them<input bind:value={own.about} maxlength={limits.line} />
    </label>
    <NewLook name={own.name} usual={npcLook(own)} />
    <button class="primary big">Add them</button>
  </form>
</Dialog>
