<script lang="ts">
  import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import type { Foe } from '@cantina/shared/rulesets/clone-wars/bestiary.ts';
  import { inventName } from '@cantina/shared/rulesets/clone-wars/names.ts';
  import { ranks } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { drafting } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import { useGame } from '../context.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { casualRandom } from '../../../ui/random.ts';
  import Toggle from '../../../ui/Toggle.svelte';
  import { natureFields } from './forms.ts';
  import { threatLook } from '@cantina/shared/rulesets/clone-wars/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import NewLook from '../../../looks/NewLook.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  let hidden = $state(false);
  const draft = useDraft<Required<Foe> & { count: string }>('threat', {
    name: '',
    rank: 'minion',
    nature: 'droid',
    count: '1',
    flying: false,
  });
  const own = draft.value;
  const begun = own.name !== '';
  const at = drafting(own);
  const fields = $derived([
    ask.name(at('name')),
    ask.text('How many? A number, or dice such as 2d6', at('count'), { required: true }),
    natureFields(own, (change) => Object.assign(own, change)),
  ]);

  async function add(intent: SentIntent): Promise<void> {
    if (await context.send(intent)) onclose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await context.send({ type: 'add-threat', ...own, hidden }))) return;
    draft.discard();
    onclose();
  }
</script>

<Dialog title="Put something on the table" icon="clankers" wide {onclose}>
  <Toggle
    label="Keep it hidden"
    detail="Only you see a hidden threat, until you reveal it"
    on={hidden}
    onchange={(on) => (hidden = on)}
  />
  <div class="grid">
    {#each contentOf(context.view.table).threats as foe (foe.name)}
      <Choice
        label={foe.name}
        detail="{ranks[foe.rank]}{foe.count === 1 ? '' : `: ${foe.count} of them`}"
        onclick={() => add({ type: 'add-threat', ...foe, hidden })}
      >
        <Portrait look={threatLook(foe)} size={48} />
      </Choice>
    {/each}
    <Choice
      label="A ship for the heroes"
      detail="Everyone gets on"
      icon="ship"
      onclick={() => add({ type: 'add-ship', name: inventName(casualRandom, 'ship'), crew: 'all' })}
    />
  </div>
  <details open={begun}>
    <summary>Make your own</summary>
    <form class="stack" onsubmit={submit}>
      <Form {fields} />
      <NewLook name={own.name} usual={threatLook(own)} />
      <button class="primary big">Add it</button>
    </form>
  </details>
</Dialog>
